// Bundles the bots' benchmark and runs it.
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.js';
import { ensureDependencies } from './dependencies.js';

await ensureDependencies();
await import(pathToFileURL(bundle('test/on-demand/bots/main.ts', 'build/bots')).href);
