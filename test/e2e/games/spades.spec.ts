import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playFirstCards, playToResult, playTurns } from '../support/play';
import { button, gather, openApp, seats, start, startWithBots, verifiedResult } from '../support/table';

/** Bids 13, which all but surely loses the match in one hand. */
async function overbid(page: Page): Promise<void> {
  const pad = page.getByRole('group', { name: 'Your bid' });
  if (!(await pad.isVisible())) return playFirstCards(page);
  await button(pad, '13').tap();
  await page.getByTestId('confirm').tap();
}

test('a hand of Spades is bid and played to the result', async ({ newPhone }) => {
  const page = await newPhone();
  await startWithBots(page, 'Spades', { 'Points or lead to win': 50 });
  const { standings } = await playToResult([page], overbid);
  const scores = standings.map((line) => line.split(' ').at(-1));
  expect(scores).toEqual([scores[0], scores[0], scores[2], scores[2]]);
  expect(scores[0]).not.toBe(scores[2]);
});

test('a player concedes, and their bot partner joins them', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page);
  await gather(page, 'Spades', ['Ada']);
  await expect(seats(page)).toContainText('Team 1');
  await start(page);
  await button(page, 'Scores').tap();
  await button(page, 'Concede…').tap();
  await button(page, 'Yes, concede').tap();
  await expect(page.getByRole('img', { name: 'Concedes' })).toBeVisible();
  await playTurns([page], 1, overbid);
  expect((await verifiedResult(page)).standings.slice(2)).toContain('Ada 0');
});
