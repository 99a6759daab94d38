import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * All that a program prints goes to standard error, since standard output is kept for the results of commands.
 * @param {Record<string, string>} [environment]
 * @returns {import('node:child_process').CommonSpawnOptions}
 */
function settings(environment = {}) {
  const path = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  return {
    cwd: root,
    env: { ...process.env, PATH: path, ...environment },
    stdio: ['ignore', 2, 2],
    // On Windows, npm and the programs that it installs are batch files.
    shell: process.platform === 'win32',
  };
}

/**
 * @param {string[]} command
 * @returns {never}
 */
function fail(command) {
  console.error(`Failed: ${command.join(' ')}`);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [environment]
 * @returns {boolean}
 */
export function attempt(program, args, environment) {
  return spawnSync(program, args, settings(environment)).status === 0;
}

/**
 * Like `attempt`, but a failure ends this process.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [environment]
 * @returns {void}
 */
export function run(program, args, environment) {
  if (!attempt(program, args, environment)) fail([program, ...args]);
}

/**
 * Like `run`, for commands that go side by side. All are let finish, so that none outlives this process.
 * @param {[string, ...string[]][]} commands
 * @returns {Promise<void>}
 */
export async function runTogether(commands) {
  const statuses = await Promise.all(
    commands.map(async ([program, ...args]) => {
      const child = spawn(program, args, settings());
      await once(child, 'exit');
      return child.exitCode;
    }),
  );
  const failed = commands.find((_, index) => statuses[index] !== 0);
  if (failed) fail(failed);
}
