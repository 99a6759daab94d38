import type { Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { cardsIn, playUntilStep } from './support/play';
import { button, startWithBots } from './support/table';

const GAME = 'Game of Pure Skill';

/** Reads and dismisses the notice, which would otherwise cover part of the screen. */
function collectNotices(page: Page): Promise<string[]> {
  const notices: string[] = [];
  const notice = page.getByRole('status').filter({ hasText: 'You can play on' });
  const dismiss = async () => {
    notices.push(await notice.innerText());
    await button(notice, 'OK').tap();
  };
  return page.addLocatorHandler(notice, dismiss).then(() => notices);
}

test('with no IndexedDB, the player is told and plays on', async ({ newPhone }) => {
  const page = await newPhone();
  await page.addInitScript('delete window.indexedDB');
  const notices = await collectNotices(page);
  await startWithBots(page, GAME);
  await playUntilStep([page], 3);
  expect(notices).toEqual([expect.stringContaining('isn’t saving your games')]);
});

test('with a full disk, the player is told and plays on', async ({ newPhone, baseURL }) => {
  const page = await newPhone();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(String(baseURL)).origin,
    quotaSize: 1,
  });
  const notices = await collectNotices(page);
  await startWithBots(page, GAME);
  await playUntilStep([page], 3);
  expect(notices[0]).toContain('no room left');
});

test('a database that is closed under the page loses nothing', async ({ newPhone }) => {
  const page = await newPhone();
  // The next transaction after the event finds its connection closed, as it would on iOS.
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      addEventListener('close-database', () => this.close(), { once: true });
      return transaction.apply(this, args);
    };
  });
  await startWithBots(page, GAME);
  await page.evaluate(() => dispatchEvent(new Event('close-database')));
  await playUntilStep([page], 3);
  const held = await cardsIn(page);
  expect(held.length).toBeLessThan(13);
  await page.reload();
  await expect.poll(() => cardsIn(page)).toEqual(held);
});
