import { defineConfig } from 'vitest/config';
import usual from './vite.config.ts';

// What `npm test` leaves out, since it measures rather than checks.
export default defineConfig({
  ...usual,
  test: { include: ['test/on-demand/*.cost.ts', 'test/**/*.node.ts'], testTimeout: 0 },
});
