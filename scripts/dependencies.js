import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from './lock.js';
import { root, run } from './run.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  if (!existsSync(path)) return {};
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(path, 'utf8'));
  return /** @type {{ packages: Packages }} */ (lock).packages;
}

/**
 * Compares versions, since a checkout can touch the lock file without changing it. It also looks for
 * each folder, since checkouts with hard-linked packages share npm's record of what is installed.
 * @returns {boolean}
 */
function areInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (installed[path]?.version === version && existsSync(join(root, path))),
  );
}

/** A global install from a git URL builds in a clone, whose own packages must not go global too. */
const LOCAL = { npm_config_global: 'false', npm_config_location: 'project' };

/** @returns {Promise<void>} */
export function ensureDependencies() {
  return once('install', areInstalled, () => {
    console.error('Installing dependencies…');
    // Unlike `npm ci`, this leaves alone the packages that a running server is using.
    run(
      'npm',
      ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'],
      LOCAL,
    );
  });
}
