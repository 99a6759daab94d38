import { defineConfig } from '@playwright/test';
import { findBrowser, LOOPBACK_FLAGS } from './scripts/browser.js';

// Runs can share a checkout, since the environment can set all that one writes to:
//   PARLOUR_PORT     the port of the server under test
//   PARLOUR_DIST     the folder that the app is built into
//   PARLOUR_RESULTS  the folder for screenshots of failures
// Both folders are named after the port unless they are set, so a port of its own is all that a run needs.
const port = Number(process.env.PARLOUR_PORT ?? 7276);
process.env.PARLOUR_DIST ??= `build/site-${port}`;
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  outputDir: process.env.PARLOUR_RESULTS ?? `test-results/${port}`,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // A test drives up to four phones, but spends much of its time waiting for them.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    // Precaching the whole app on every new phone is much of a test's work. Specs that bear on it allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: LOOPBACK_FLAGS },
  },
  webServer: {
    command: `node bin/parlour.js serve --port ${port}`,
    url: baseURL,
    timeout: 180_000,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
  },
});
