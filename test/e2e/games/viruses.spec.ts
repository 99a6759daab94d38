import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playToResult, playTurns } from '../support/play';
import { button, gather, liftCurtain, openApp, start, startWithBots } from '../support/table';

const squares = (page: Page, name: RegExp): Locator => page.getByRole('gridcell', { name });

async function pass(page: Page): Promise<void> {
  await button(page, 'Pass').tap();
  await page.getByTestId('confirm').tap();
}

test('two people on one phone open, pass, and use a cell of their own', async ({ page }) => {
  await openApp(page);
  await gather(page, 'Viruses', ['Ada', 'Ben']);
  await start(page);
  await liftCurtain(page);
  const confirm = page.getByTestId('confirm');

  // A block in the corner of the active area is too far from the rest to be disturbed at once.
  const corner = await page.getByRole('gridcell').first().getAttribute('data-square');
  const [x = 0, y = 0] = (corner ?? '').split(',').map(Number);
  const square = (across: number, down: number): Locator =>
    page.locator(`[data-square="${x + across},${y + down}"]`);
  for (const chosen of [square(0, 0), square(1, 0), square(0, 1)]) await chosen.tap();
  await expect(confirm).toHaveText('Confirm 3 of 3 moves');
  await expect(square(1, 1)).toHaveAccessibleName(/empty, \d neighbours/);
  await expect(page.getByTestId('caption')).toContainText('If nobody else moves');
  await confirm.tap();

  // Who goes first alternates, so Ben has two turns running.
  await playTurns([page], 2, pass);
  await liftCurtain(page);
  await square(0, 0).tap();
  await square(-1, -1).tap();
  await expect(confirm).toHaveText(`Step ${x},${y} to ${x - 1},${y - 1}`);
  await button(page, 'Destroy').tap();
  await expect(confirm).toHaveText(`Destroy ${x},${y}`);
  await button(page, 'Uninfect').tap();
  await confirm.tap();

  await expect(page.getByTestId('status')).toContainText('turn 3');
  await button(page, 'Last turn').tap();
  await expect(page.getByRole('table').getByRole('row', { name: /Ada/ })).toContainText(`Uninfect ${x},${y}`);
});

test('one person plays a bot to the result', async ({ page }) => {
  await startWithBots(page, 'Viruses');
  const { standings } = await playToResult([page], pass);
  expect(standings).toHaveLength(2);
});

test('twenty players fit a phone, where a tap zooms in and the keys move on from it', async ({ page }) => {
  await openApp(page);
  await gather(page, 'Viruses', ['Ada']);
  for (let bots = 0; bots < 19; bots++) await button(page, 'Add a bot').tap();
  await start(page);
  for (const part of ['standings', 'confirm'])
    await expect(page.getByTestId(part)).toBeInViewport({ ratio: 1 });

  const clean = squares(page, /clean cell/).first();
  const key = await clean.getAttribute('data-square');
  await clean.tap();
  const infected = page.locator(`[data-square="${key}"]`);
  await expect(infected).toHaveAccessibleName(/Ada’s cell/);
  await expect.poll(async () => (await infected.boundingBox())?.width).toBeGreaterThan(30);

  // The cursor stops at the top row, which is always empty.
  await page.getByRole('grid').focus();
  for (let row = 0; row < 19; row++) await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('confirm')).toHaveText('Confirm 2 of 3 moves');
  await expect(page.getByRole('gridcell', { selected: true }).first()).toBeInViewport();
  await page.getByTestId('confirm').tap();
  await expect(page.getByTestId('status')).toHaveText('Make your move for turn 2');
  await expect(button(page, 'Zoom in')).toBeVisible();
});
