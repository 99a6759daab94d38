import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { button, gather, openApp, start, startWithBots, verifiedResult } from '../support/table';

// The last A shuts in the b, whose one free edge faces No Man's Land.
// ..A...
// ..AAcc
// .CbbAc
// CCbAA.
// aa.B..
// .aBB..
const SURROUND = [
  '0,-1 -1,0 0,0',
  '-2,-1 -1,-1 -2,0',
  '-3,-1 -4,0 -3,0',
  '-4,1 -3,1 -3,2',
  '-1,1 -2,2 -1,2',
  '0,-2 1,-2 1,-1',
  '-2,-3 -2,-2 -1,-2',
];

const square = (page: Page, key: string) => page.locator(`[data-square="${key}"]`);

/** Draws a piece square by square, and confirms it. */
async function place(page: Page, squares: string): Promise<void> {
  for (const key of squares.split(' ')) await square(page, key).tap();
  await page.getByTestId('confirm').tap();
}

async function concede(page: Page, points: number): Promise<void> {
  await button(page, 'Concede').tap();
  await button(page, String(points)).tap();
  await button(page, `Offer ${points} points`).tap();
}

test('two people surround a piece, and finish the game by a concession', async ({ page }) => {
  await openApp(page);
  await gather(page, 'Tromino Go', ['Ada', 'Ben']);
  await start(page);
  const caption = page.getByTestId('caption');

  for (const piece of SURROUND) {
    await place(page, piece);
  }
  await expect(caption).toHaveText(/Surrounded: 1 of (Ada|Ben)’s\. (Ada|Ben) scores 1\./);

  await page.getByTestId('dismiss').tap();
  await concede(page, 6);
  await place(page, '0,0');
  await page.getByTestId('dismiss').tap();
  await expect(caption).toContainText('offers to concede the round for 6 points');
  await button(page, 'Offer').tap();
  await button(page, 'Accept 6 points').tap();
  expect((await verifiedResult(page)).standings).toEqual([
    expect.stringMatching(/ 7$/),
    expect.stringMatching(/ 0$/),
  ]);
});

test('a piece is turned and placed by keyboard, and a bot takes a concession', async ({ page }) => {
  await startWithBots(page, 'Tromino Go');
  await expect(page.getByTestId('status')).toHaveText(/Place your “[Ab]” piece/);
  const ghost = () =>
    page
      .getByRole('gridcell', { name: 'your piece would go here' })
      .evaluateAll((cells) => cells.map((cell) => cell.getAttribute('data-square')));

  // The cursor starts in the middle. If the bot began, two squares up is just above its piece, where several fit.
  await page.getByRole('grid').focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect.poll(ghost).toHaveLength(3);
  const first = await ghost();
  await button(page, 'Turn').tap();
  await expect.poll(ghost).not.toEqual(first);

  await concede(page, 7);
  await expect(page.getByTestId('confirm')).toBeEnabled();
  await page.getByTestId('confirm').press('Enter');
  expect((await verifiedResult(page)).standings[1]).toBe('Ada 0');
});
