import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import type { Page } from '@playwright/test';
import { storedMatches } from '../fixtures/stored-matches';
import { expect } from './support/phones';
import { playToResult, playTurns } from './support/play';
import { putRecords, storedKeys } from './support/records';
import { builtFolder, serveFolder, test } from './support/static-host';
import { button, host, join, openApp, resultInHistory, savedOffline, start } from './support/table';

const NEW_TAGLINE = 'A later version.';

function isWaiting(page: Page): Promise<boolean> {
  return page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
}

async function goHome(page: Page): Promise<void> {
  await button(page, 'Menu').tap();
  await button(page, /^Home/).tap();
}

test.use({ serviceWorkers: 'allow' });

test('a build that is deployed in mid-match waits for the end, and keeps the history', async ({
  newPhone,
  baseURL,
}, info) => {
  test.slow();
  const [site, next] = [info.outputPath('site'), info.outputPath('next')];
  execFileSync('npx', ['vite', 'build', '--config', 'test/e2e/support/next-version.config.ts'], {
    env: { ...process.env, NODE_ENV: 'production', PARLOUR_DIST: next, NEW_TAGLINE },
  });
  const scriptsIn = (folder: string) =>
    readdirSync(joinPath(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const oldScripts = scriptsIn(builtFolder);
  expect(scriptsIn(next).filter((name) => oldScripts.includes(name))).toEqual([]);
  cpSync(builtFolder, site, { recursive: true });
  using deployment = await serveFolder(site, baseURL);

  const [ada, ben] = [await newPhone(), await newPhone()];
  for (const page of [ada, ben]) {
    await openApp(page, 'Instant', deployment.url);
    await savedOffline(page);
  }
  // The next version may have other rules, so this match must not be left without its replay.
  const ghost = storedMatches().find(({ game }) => game === 'ghost');
  await putRecords(
    ada,
    ghost.records.filter(([key]) => key !== `reel/${ghost.id}`),
  );
  await join(ben, await host(ada, 'Game of Pure Skill', 'Ada'), 'Ben');
  await start(ada);
  await playTurns([ada, ben], 2);

  // As a static host does it: nothing of the old build is left.
  rmSync(site, { recursive: true });
  cpSync(next, site, { recursive: true });
  for (const page of [ada, ben])
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  for (const page of [ada, ben]) await expect.poll(() => isWaiting(page), { timeout: 0 }).toBe(true);

  const offer = ada.getByText('A new version of Parlour is ready.');
  await playTurns([ada, ben], 1);
  await expect(offer).toBeHidden();
  await ben.reload();
  await goHome(ada);
  const carryOn = ada.getByRole('region', { name: 'Carry on' }).getByRole('link');
  await expect(carryOn).toBeVisible();
  await expect(offer).toBeHidden();
  await carryOn.tap();
  const result = await playToResult([ada, ben]);

  for (const page of [ada, ben]) {
    await button(page, 'See the table').tap();
    await goHome(page);
    await expect(button(page, 'Update')).toBeVisible();
    await expect(page.getByText(NEW_TAGLINE)).toBeHidden();
    const before = await storedKeys(page);
    await button(page, 'Update').tap();
    await expect(page.getByText(NEW_TAGLINE)).toBeVisible();
    expect(await isWaiting(page)).toBe(false);
    expect(await storedKeys(page)).toEqual(expect.arrayContaining(before));
    expect(await resultInHistory(page, 'Game of Pure Skill')).toEqual(result);
  }
  expect((await storedKeys(ada)).filter((key) => key.startsWith('reel/'))).toHaveLength(2);
  expect((await resultInHistory(ada, 'Ghost')).headline).toMatch(/wins/);
  expect(deployment.missed).toEqual([]);
});
