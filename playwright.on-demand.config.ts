import { defineConfig } from '@playwright/test';
import usual from './playwright.config';

// What `npm test` leaves out, since it needs coturn or Firefox, or measures rather than checks.
export default defineConfig({
  ...usual,
  use: { ...usual.use, serviceWorkers: 'allow' },
  workers: 1,
  testDir: 'test/on-demand',
  testMatch: '**/*.{spec,measure,browser}.ts',
});
