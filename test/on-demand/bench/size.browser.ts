// A Playwright test only because those have the app built.
import { test } from '@playwright/test';
import { MOST_OFFLINE_BYTES, offlineBytes } from '../../e2e/support/offline-size';
import { reportAtMost } from './figures';

test('the size of the offline app', () => {
  reportAtMost('The whole offline app, gzipped', offlineBytes() / 1e6, MOST_OFFLINE_BYTES / 1e6, 'MB');
});
