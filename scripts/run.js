import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the project's root, and says whether it succeeded. All that it prints goes to standard
 * error, since standard output is kept for the results of commands.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [environment]
 * @returns {boolean}
 */
export function attempt(program, args, environment = {}) {
  const path = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const { status } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, PATH: path, ...environment },
    stdio: ['ignore', 2, 2],
    // On Windows, npm and the programs that it installs are batch files.
    shell: process.platform === 'win32',
  });
  return status === 0;
}

/**
 * Like `attempt`, but a failure ends this process.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [environment]
 * @returns {void}
 */
export function run(program, args, environment) {
  if (attempt(program, args, environment)) return;
  console.error(`Failed: ${[program, ...args].join(' ')}`);
  process.exit(1);
}
