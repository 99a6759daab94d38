import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playToResult } from '../support/play';
import { button, startWithBots } from '../support/table';

const BLUFF = 'A <b>Small</b> hat.';

async function takeStep(page: Page): Promise<void> {
  const board = page.getByTestId('board');
  const step = await page.getByTestId('match').getAttribute('data-question');
  if (step?.includes('reveal')) return;
  if (step?.includes('bluff')) await board.getByRole('textbox').fill(BLUFF);
  if (step?.includes('word'))
    await board.getByRole('list', { name: 'Words to choose from' }).getByRole('button').first().tap();
  if (step?.includes('vote')) {
    const list = board.getByRole('list', { name: 'Definitions' });
    await expect(list).toContainText('a <b>small</b> hat');
    await list.getByRole('button').first().tap();
  }
  await page.getByTestId('confirm').tap();
}

test('everyone is Brainiac once, and the last reveal says who fooled whom', async ({ newPhone }) => {
  const page = await newPhone();
  await startWithBots(page, 'Fictionary', { 'Points to end the game': 1 });
  const { standings } = await playToResult([page], takeStep);
  expect(standings).toHaveLength(5);
  await expect(page.getByTestId('board')).toContainText('Bluff by Ada · fooled');
});

test('a Brainiac brings a word, and the draft outlasts a reload', async ({ newPhone }) => {
  const page = await newPhone();
  await startWithBots(page, 'Fictionary');
  await button(page, 'Bring my own').tap();
  await page.getByLabel('Your word').fill('Zarf ');
  await page.getByLabel('Its definition').fill('A holder for a hot cup.');
  await page.reload();
  await expect(page.getByLabel('Your word')).toHaveValue('Zarf ');
  await page.getByTestId('confirm').tap();
  for (const number of [1, 2]) await page.getByLabel(`Definition ${number} is`).selectOption('Right');
  await button(page, 'Too easy: end the round').tap();
  await expect(page.getByTestId('board')).toContainText(/zarf.*Sneer.*a holder for a hot cup/s);
});
