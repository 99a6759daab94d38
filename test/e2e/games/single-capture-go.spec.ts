import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playToResult, playTurns } from '../support/play';
import { gather, host, join, openApp, readyPhone, start } from '../support/table';

const GAME = 'Single Capture Go';
const square = (page: Page, name: string): Locator =>
  page.getByRole('gridcell', { name: new RegExp(`^${name},`) });

async function playSquare(page: Page, name: string): Promise<void> {
  await square(page, name).tap();
  await page.getByTestId('confirm').tap();
}

test('three people play Single Capture Go until one is left', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page);
  await gather(page, GAME, ['Ada', 'Ben', 'Cai']);
  await start(page);

  // By seat. A collision on b1 dooms Ada, and then Cai fills the last liberty of Ben's corner.
  const squares = [
    ['a1', 'd4'],
    ['a2', 'b1', 'f1', 'a3'],
    ['f2', 'b1', 'f3', 'e1'],
  ];
  async function move(phone: Page): Promise<void> {
    const seat = Number.parseInt((await phone.getByTestId('match').getAttribute('data-question')) ?? '');
    await playSquare(phone, squares[seat].shift() ?? '');
  }

  await playTurns([page], 3, move);
  await expect(square(page, 'a1')).toHaveAccessibleName('a1, A, Ada, one liberty left');
  await playTurns([page], 3, move);
  await expect(page.getByTestId('past-rounds')).toContainText('Doomed: Ada');
  await expect(square(page, 'd4')).toHaveAccessibleName('d4, @');
  const { standings } = await playToResult([page], move);
  expect(standings[0]).toBe('Cai 3');
});

test('a sealed square can be changed, by keyboard too, until the round closes', async ({ newPhone }) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  await join(ben, await host(ada, GAME, 'Ada'), 'Ben');
  await start(ada);

  await expect(ben.getByTestId('match')).toHaveAttribute('data-question');
  await playSquare(ben, 'a2');
  await expect(ben.getByTestId('confirm')).toContainText('a2 is sealed');
  await ben.getByRole('grid').press('ArrowLeft');
  await ben.getByRole('grid').press('Enter');
  await expect(ben.getByTestId('confirm')).toHaveText('Change to a1');
  await ben.getByTestId('confirm').press('Enter');
  await expect(ben.getByTestId('confirm')).toContainText('a1 is sealed');

  // The bot never opens in a corner or on an edge, so nothing collides.
  await playSquare(ada, 'f6');
  await expect(square(ada, 'a1')).toHaveAccessibleName('a1, B, Ben');
  await expect(square(ada, 'a2')).toHaveAccessibleName('a2, empty');
});
