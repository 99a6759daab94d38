import { ensureDependencies } from './dependencies.js';

await ensureDependencies();
