import type { Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { playFirstCards } from './support/play';
import { button, gather, liftCurtain, openApp, readyPhone, seats, start } from './support/table';
import { status, switchOnAutoplay } from './support/recovery';

/** Runs in the page. Notes each request that the app makes of the phone, and still passes it on. */
function noteRequests() {
  const note = (request: string) => (document.documentElement.dataset.asked += ` ${request}`);
  const { request } = WakeLock.prototype;
  const { persist } = StorageManager.prototype;
  addEventListener('DOMContentLoaded', () => (document.documentElement.dataset.asked = ''));
  WakeLock.prototype.request = function () {
    note('awake');
    return request.call(this);
  };
  StorageManager.prototype.persist = function () {
    note('persist');
    return persist.call(this);
  };
}

/** Where a word of the status line is drawn. */
function leftEdgeOf(page: Page, word: string): Promise<number> {
  return status(page).evaluate((line, sought) => {
    const range = document.createRange();
    const place = line.textContent.indexOf(sought);
    range.setStart(line.firstChild as Node, place);
    range.setEnd(line.firstChild as Node, place + sought.length);
    return range.getBoundingClientRect().left;
  }, word);
}

test('a table asks for lasting storage, and keeps the screen on after each return', async ({ newPhone }) => {
  const page = await newPhone();
  await page.addInitScript(noteRequests);
  await openApp(page);
  await gather(page, 'Hearts', ['Ada']);
  await expect(page.locator('html')).toHaveAttribute('data-asked', ' persist awake');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.locator('html')).toHaveAttribute('data-asked', ' persist awake awake');
});

test('a name can’t reorder the words around it, and a seat on autoplay needs no curtain', async ({
  newPhone,
}) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Game of Pure Skill', ['שרה!']);
  await button(page, 'Add a player').tap();
  await page.getByLabel('Their name').fill('\u202EBen');
  await button(page, 'Add').tap();
  await expect(seats(page).locator('strong')).toHaveText([/^שרה!$/, /^Ben$/]);
  await start(page);
  await liftCurtain(page);
  // The mark belongs to the name, and so is drawn at its left end, away from the colon.
  expect(await leftEdgeOf(page, '!')).toBeLessThan(await leftEdgeOf(page, 'שרה'));
  expect(await leftEdgeOf(page, 'שרה')).toBeLessThan(await leftEdgeOf(page, ': Bid'));

  await switchOnAutoplay(page, 'Autoplay for Ben');
  for (const round of [2, 3]) {
    await playFirstCards(page);
    await expect(page.getByText(`Round ${round} of 13`)).toBeVisible();
    await expect(page.getByTestId('curtain')).toBeHidden();
  }
});

test('the status line keeps the next prize to itself while bids are on show', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page, 'Normal');
  await gather(page, 'Game of Pure Skill', ['Ada']);
  await start(page);
  await expect(status(page)).toContainText('Bid for');
  const lines: string[] = [];
  await page.exposeFunction('onStatus', (line: string) => lines.push(line));
  await page.evaluate(`{
    const line = document.querySelector('[data-testid=status]');
    new MutationObserver(() => onStatus(line.textContent)).observe(line, { subtree: true, characterData: true });
  }`);
  await playFirstCards(page);
  await expect.poll(() => lines.slice(-2)).toEqual(['Your turn', expect.stringContaining('Bid for')]);
  expect(lines.filter((line) => line.includes('Bid for'))).toHaveLength(1);
});
