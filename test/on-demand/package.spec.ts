// Installs the last commit elsewhere, as a user would. npm fetches its dependencies, so `npm test` leaves this out.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '../e2e/support/phones';
import { GAMES } from '../e2e/support/positions';
import { host, join as joinTable, openApp, start } from '../e2e/support/table';

// What the outer npm and the test runner set would steer the inner ones.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|INIT_CWD|PARLOUR_|NODE_ENV)/.test(name),
  ),
);
const call = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8' }).trim();

const test = base.extend<{ folder: string }>({
  folder: async ({ baseURL: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
    call('.', 'git', 'clone', '-q', '.', join(folder, 'clone'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** Each gives the path of the installed command. */
const WAYS: Record<string, (folder: string) => string> = {
  'a tarball, for all users': (folder) => {
    const tarball = call(join(folder, 'clone'), 'npm', 'pack', '--silent', '--pack-destination', folder);
    call(folder, 'npm', 'install', '--global', '--prefix', join(folder, 'global'), `./${tarball}`);
    return join(folder, 'global/bin/parlour');
  },
  'a git URL, into a project': (folder) => {
    const project = join(folder, 'project');
    mkdirSync(project);
    call(project, 'npm', 'init', '-y');
    call(project, 'npm', 'install', `git+${pathToFileURL(join(folder, 'clone'))}`);
    return join(project, 'node_modules/.bin/parlour');
  },
  'a git URL, for all users': (folder) => {
    const url = `git+${pathToFileURL(join(folder, 'clone'))}`;
    const install = (...flags: string[]) =>
      call(folder, 'npm', 'install', '--global', '--prefix', join(folder, 'global'), ...flags, url);
    expect(install).toThrow('add --install-links');
    install('--install-links');
    return join(folder, 'global/bin/parlour');
  },
};

for (const [way, install] of Object.entries(WAYS)) {
  test(`installed from ${way}, it serves the app and a broker`, async ({ folder, newPhone }) => {
    test.setTimeout(900_000);
    const parlour = install(folder);
    rmSync(join(folder, 'clone'), { recursive: true });
    expect(JSON.parse(call(folder, parlour, 'list'))).toHaveLength(GAMES.length);

    const server = spawn(parlour, ['--port', '0'], { cwd: folder, env });
    try {
      let said = '';
      server.stderr.on('data', (words) => (said += words));
      await expect.poll(() => said).toMatch(/localhost:\d+/);
      const url = `http://127.0.0.1:${/localhost:(\d+)/.exec(said)?.[1]}/`;
      const [ada, ben] = [await newPhone(), await newPhone()];
      for (const page of [ada, ben]) await openApp(page, 'Instant', url);
      await joinTable(ben, await host(ada, 'Ghost', 'Ada'), 'Ben');
      await start(ada);
      await expect(ben.getByTestId('board')).toBeVisible();
    } finally {
      server.kill();
    }
  });
}
