import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playToResult } from '../support/play';
import { button, gather, openApp, setNumber, start } from '../support/table';

test('two players on one device pose, guess and judge to the result', async ({ newPhone }) => {
  const page = await newPhone();
  const board = page.getByTestId('board');
  const poses = [
    ['okapi', 'Zebra'],
    ['pelican', 'penguin'],
  ];
  const guesses = ['giraffe', ' Pelican '];

  async function takeStep(phone: Page): Promise<void> {
    const step = await phone.getByTestId('match').getAttribute('data-question');
    if (step?.includes('open')) return;
    if (step?.includes('pose')) {
      const [link = '', word = ''] = poses.shift() ?? [];
      await board.getByLabel('Your secret link').fill(link);
      await board.getByLabel('The word it leads to').fill(word);
    }
    if (step?.includes('guess')) {
      await expect(board).not.toContainText(guesses.length > 1 ? 'okapi' : 'pelican');
      await board.getByRole('textbox').fill(guesses.shift() ?? '');
    }
    if (step?.includes('rule')) {
      await expect(board.getByRole('list', { name: 'Answers' })).toBeVisible();
      if (await button(board, /^giraffe/).isVisible()) await button(board, /^giraffe/).tap();
    }
    await phone.getByTestId('confirm').tap();
  }

  await openApp(page);
  await gather(page, 'Word un-association', ['Ada', 'Ben']);
  await setNumber(page, 'Most points needed to win', 1);
  await start(page);
  // Ada stumps Ben, and then finds his link.
  expect((await playToResult([page], takeStep)).standings).toEqual(['Ada 2', 'Ben 0']);
});
