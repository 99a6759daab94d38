import { once } from 'node:events';
import { appendFileSync, cpSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import express from 'express';
import { storedMatches } from '../fixtures/stored-matches';
import { test as base, expect } from './support/phones';
import { cardsIn, hand, playToResult, playTurns } from './support/play';
import { putRecords, storedKeys } from './support/records';
import { builtFolder } from './support/static-host';
import { button, gather, openApp, resultInHistory, setNumber, start } from './support/table';

interface Site {
  url: string;
  release(): void;
  /** Leaves the service worker's requests for the app's files unanswered. Gives their count, and the way to go on. */
  holdBack(): { count(): number; letThrough(): void };
  stop(): void;
}

/** A plain file server with a copy of the build, which a test can stop or release a new version on. */
const test = base.extend<{ site: Site }>({
  site: async ({ baseURL: _ }, use, info) => {
    const folder = info.outputPath('site');
    cpSync(builtFolder, folder, {
      recursive: true,
      filter: (file) => !file.endsWith('config.json'),
    });
    let held: (() => void)[] | undefined;
    const app = express().use((request, _response, next) => {
      if (held && request.headers.referer?.endsWith('/sw.js') && request.path.includes('/assets/'))
        held.push(next);
      else next();
    });
    const server = createServer(app.use('/games/parlour', express.static(folder)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = (): void => server.close().closeAllConnections();
    await use({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/parlour/`,
      release: () => appendFileSync(join(folder, 'sw.js'), '\n// A later version.\n'),
      holdBack() {
        const waiting: (() => void)[] = (held = []);
        function letThrough(): void {
          held = undefined;
          for (const next of waiting) next();
        }
        return { count: () => waiting.length, letThrough };
      },
      stop,
    });
    stop();
  },
});

/** Opens the app and waits until it has been saved for offline use. */
async function visit(page: Page, { url }: Site): Promise<void> {
  await openApp(page, 'Instant', url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function goHome(page: Page): Promise<void> {
  await button(page, 'Menu').tap();
  await button(page, /^Home/).tap();
}

test.use({ serviceWorkers: 'allow' });

test('after one visit, both games play on one device with the network off', async ({ newPhone, site }) => {
  const page = await newPhone();
  await visit(page, site);
  site.stop();
  await page.context().setOffline(true);
  await page.reload();

  await gather(page, 'Hearts', ['Ada']);
  await setNumber(page, 'Points that end the game', 1);
  await start(page);
  await playTurns([page], 4);
  await expect(hand(page)).toHaveCount(10);
  const held = await cardsIn(page);
  await page.reload();
  await expect.poll(() => cardsIn(page)).toEqual(held);
  const hearts = await playToResult([page]);
  expect(await resultInHistory(page, 'Hearts')).toEqual(hearts);

  await page.goto(site.url);
  await gather(page, 'Game of Pure Skill', ['Ada', 'Ben']);
  await start(page);
  const pureSkill = await playToResult([page]);
  expect(await resultInHistory(page, 'Game of Pure Skill')).toEqual(pureSkill);
});

test('the first visit can be played before the rest of the app has arrived', async ({ newPhone, site }) => {
  const precache = site.holdBack();
  const page = await newPhone();
  await openApp(page, 'Instant', site.url);
  await expect.poll(precache.count).toBeGreaterThan(0);
  await gather(page, 'Hearts', ['Ada']);
  await start(page);
  await playTurns([page], 2);
  await expect(hand(page)).toHaveCount(12);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();

  precache.letThrough();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await playTurns([page], 1);
  await expect(hand(page)).toHaveCount(11);
});

test('an update is offered only once the match is over', async ({ newPhone, site }) => {
  const page = await newPhone();
  const offer = page.getByText('A new version of Parlour is ready.');
  await visit(page, site);
  await gather(page, 'Game of Pure Skill', ['Ada']);
  await start(page);

  site.release();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const isWaiting = (): Promise<boolean> =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting).toBe(true);
  await playTurns([page], 1);
  await expect(offer).toBeHidden();

  await goHome(page);
  const carryOn = page.getByRole('region', { name: 'Carry on' }).getByRole('link');
  await expect(carryOn).toBeVisible();
  await expect(offer).toBeHidden();

  await carryOn.tap();
  const result = await playToResult([page]);
  await button(page, 'See the table').tap();
  await goHome(page);
  // The next version may have other rules, so no match is left without its replay.
  const { id, records } = storedMatches().find(({ game }) => game === 'ghost');
  const withoutReel = records.filter(([key]) => key !== `reel/${id}`);
  await putRecords(page, withoutReel);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').tap()]);
  expect((await storedKeys(page)).filter((key) => key.startsWith('reel/'))).toHaveLength(2);
  expect(await isWaiting()).toBe(false);
  expect(await resultInHistory(page, 'Game of Pure Skill')).toEqual(result);
});

test('installing takes one tap where the browser offers it, and is explained on an iPhone', async ({
  newPhone,
}) => {
  const android = await newPhone();
  await openApp(android);
  const prompts = await android.evaluateHandle(() => {
    const asked = { count: 0 };
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => (asked.count += 1) }));
    return asked;
  });
  await button(android, 'Install Parlour').tap();
  expect(await prompts.jsonValue()).toEqual({ count: 1 });

  const iPhone = await newPhone();
  await iPhone.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await openApp(iPhone);
  await button(iPhone, 'Install Parlour').tap();
  await expect(iPhone.getByRole('dialog')).toContainText('Add to Home Screen');
});
