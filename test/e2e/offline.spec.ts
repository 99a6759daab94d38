import { once } from 'node:events';
import { cpSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import express from 'express';
import { test as base, expect } from './support/phones';
import { cardsIn, hand, playToResult, playTurns } from './support/play';
import { builtFolder } from './support/static-host';
import { button, gather, openApp, resultInHistory, savedOffline, setNumber, start } from './support/table';

interface Site {
  url: string;
  /** Leaves the service worker's requests for the app's files unanswered. Gives their count, and the way to go on. */
  holdBack(): { count(): number; letThrough(): void };
  stop(): void;
}

/** A plain file server with a copy of the build, which a test can stop. */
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
  await savedOffline(page);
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
  await savedOffline(page);
  await playTurns([page], 1);
  await expect(hand(page)).toHaveCount(11);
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
