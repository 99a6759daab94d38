// Bundles the bots' benchmark and runs it. A test runner's modules would be slower than the app's, and skew the times.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureDependencies } from './dependencies.js';
import { root, run } from './run.js';

const ENTRY = 'test/on-demand/bots/main.ts';
const FOLDER = 'build/bots';

await ensureDependencies();
run('vite', ['build', '--config', 'vite.cli.config.ts', '--ssr', ENTRY, '--outDir', FOLDER]);
await import(pathToFileURL(join(root, FOLDER, 'main.js')).href);
