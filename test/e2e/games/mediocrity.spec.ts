import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playToResult, playTurns } from '../support/play';
import { button, gather, openApp, start } from '../support/table';

test('three people play Mediocrity, and the middle score takes the trophy', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page);
  await gather(page, 'Mediocrity', ['Ada', 'Ben', 'Cai']);
  await start(page);

  // By seat. Ada scores three times, the first because the 4s are struck out, Ben twice and Cai once.
  const rounds = [
    [6, 4, 4],
    [2, 1, 3],
    [2, 1, 3],
    [1, 2, 3],
    [1, 2, 3],
    [1, 3, 2],
  ];
  let turns = 0;
  async function pick(phone: Page): Promise<void> {
    const seat = Number.parseInt((await phone.getByTestId('match').getAttribute('data-question')) ?? '');
    await phone.locator(`[data-number="${rounds[Math.floor(turns++ / 3)][seat]}"]`).tap();
    await phone.getByTestId('confirm').tap();
  }

  await playTurns([page], 3, pick);
  await expect(page.getByTestId('board')).toContainText('out go the 4s. Only 6 is left.');
  await page.getByTestId('past-rounds').tap();
  await expect(page.getByRole('dialog')).toContainText('A point to Ada');

  const { standings } = await playToResult([page], pick);
  expect(standings[0]).toBe('Ben 2');
  await expect(page.getByTestId('winnings')).toHaveText(/Ben takes a rather mediocre Jade Grapefruit/);
  await button(page.getByRole('dialog'), 'Close').tap();
  await expect(page.getByTestId('trophy')).toContainText('Ben wins, more or less');
});
