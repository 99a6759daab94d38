import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playToResult, playTurns } from '../support/play';
import { gather, openApp, start } from '../support/table';

test('two people play Abstract Crescent, by tile and by typing', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page);
  await gather(page, 'Abstract Crescent', ['Ada', 'Ben']);
  await start(page);

  // By the number drawn at the start. 1 is lowest by far and loses 95, and then 0 scores 3 four times.
  const rounds = [
    [100, 1],
    [1, 2],
    [2, 3],
    [1, 2],
    [2, 3],
  ];
  const names: string[] = [];
  let turns = 0;
  async function pick(phone: Page): Promise<void> {
    const seat = Number.parseInt((await phone.getByTestId('match').getAttribute('data-question')) ?? '');
    const round = Math.floor(turns++ / 2);
    const lowest = Number(await phone.locator('[data-number]').first().getAttribute('data-number'));
    const drawn = (lowest + round) % 2;
    names[drawn] = ['Ada', 'Ben'][seat];
    const number = rounds[round][drawn];
    if (number === 100) {
      await phone.getByLabel('Another number').fill('99');
      await expect(phone.getByTestId('confirm')).toHaveText('That is not one of your numbers');
      await phone.getByLabel('Another number').fill(' 100 ');
    } else {
      await phone.locator(`[data-number="${number}"]`).tap();
    }
    await phone.getByTestId('confirm').tap();
  }

  await playTurns([page], 2, pick);
  await expect(page.getByTestId('sum')).toHaveText(
    '4 2 × 2 players + 1 lowest − 100 next lowest = −95 points',
  );
  const { standings } = await playToResult([page], pick);
  expect(standings).toEqual([`${names[0]} 12`, expect.stringMatching(`^${names[1]} .95$`)]);
});
