import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { once } from './lock.js';
import { root, run } from './run.js';

const CLI_SOURCES = ['src', 'scripts', 'vite.cli.config.ts', 'package-lock.json'];
const APP_SOURCES = [
  'src',
  'scripts',
  'static',
  'index.html',
  'vite.config.ts',
  'svelte.config.js',
  'package-lock.json',
];
const OLD_CHUNK_LIFE = 60 * 60_000;

/**
 * @param {string} text
 * @returns {string}
 */
function digest(text) {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/**
 * Changes when a file is edited, added or removed.
 * @param {string} path
 * @returns {string[]}
 */
function describe(path) {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats || path.endsWith('.test.ts')) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return fs.readdirSync(path).flatMap((name) => describe(join(path, name)));
}

/**
 * @param {string} entry The file that the build is to produce.
 * @param {string[]} sources
 * @param {() => void} build
 * @returns {Promise<void>}
 */
function ensureBuilt(entry, sources, build) {
  const name = digest(entry);
  const stamp = join(root, 'build', `${name}.stamp`);
  // Taken before building, so that an edit made meanwhile leaves the result stale.
  const fingerprint = digest(sources.flatMap((source) => describe(join(root, source))).join('\n'));
  return once(
    name,
    () => fs.existsSync(entry) && fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === fingerprint,
    () => {
      fs.writeFileSync(stamp, '');
      build();
      fs.writeFileSync(stamp, fingerprint);
    },
  );
}

/**
 * A command that is already running may yet load a chunk of the old bundle, so files are moved in whole and
 * the old ones stay for a while.
 * @returns {void}
 */
function buildCli() {
  const [staging, folder] = [join(root, 'build', 'cli-next'), join(root, 'build', 'cli')];
  run('vite', ['build', '--config', 'vite.cli.config.ts', '--outDir', 'build/cli-next']);
  fs.mkdirSync(folder, { recursive: true });
  const chunks = fs.readdirSync(staging).filter((name) => name !== 'main.js');
  for (const name of [...chunks, 'main.js']) fs.renameSync(join(staging, name), join(folder, name));
  fs.rmdirSync(staging);
  for (const file of fs.readdirSync(folder).map((name) => join(folder, name))) {
    if (Date.now() - fs.statSync(file).mtimeMs > OLD_CHUNK_LIFE) fs.rmSync(file);
  }
}

/** @returns {void} */
function buildApp() {
  console.error('Building the app…');
  // A test runner's NODE_ENV would otherwise get Svelte's development build.
  run('vite', ['build', '--logLevel', 'warn'], { NODE_ENV: 'production' });
}

/**
 * Installs and builds whatever a command needs and is missing or stale.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function prepareCommand([command = 'serve']) {
  await ensureDependencies();
  await ensureBuilt(join(root, 'build', 'cli', 'main.js'), CLI_SOURCES, buildCli);
  if (!/^(serve$|--port|--host)/.test(command)) return;
  await ensureBuilt(resolve(root, process.env.PARLOUR_DIST ?? 'dist', 'index.html'), APP_SOURCES, buildApp);
}
