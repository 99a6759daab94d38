import { join } from 'node:path';
import { root, run } from './run.js';

/**
 * Bundles a benchmark as the command line is bundled. A test runner's modules are slower than the app's.
 * @param {string} entry
 * @param {string} folder
 * @returns {string} The file to run.
 */
export function bundle(entry, folder) {
  run('vite', ['build', '--config', 'vite.cli.config.ts', '--ssr', entry, '--outDir', folder]);
  return join(root, folder, 'main.js');
}
