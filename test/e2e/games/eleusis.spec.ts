import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { hand, playToResult } from '../support/play';
import { button, startWithBots } from '../support/table';

const ROUNDS = 'Most rounds (one for each player)';

/** Plays four cards at a time, and accepts each round. A Deus whose device judges has nothing to do. */
async function takeTurn(page: Page): Promise<void> {
  const asked = await page.getByTestId('match').getAttribute('data-question');
  if (asked?.includes('playing')) {
    for (const card of (await hand(page).all()).slice(0, 4)) await card.tap();
  }
  if (/playing|review/.test(asked ?? '')) await page.getByTestId('confirm').tap();
}

test('a player builds and tries a rule as Deus, and then plays as a Scientist', async ({ newPhone }) => {
  const page = await newPhone();
  await startWithBots(page, 'Eleusis', { [ROUNDS]: 2 });
  await page.getByRole('radio', { name: 'Build' }).check();
  await page.getByRole('combobox', { name: 'Play a card that is' }).selectOption({ label: 'red' });
  const fitting = hand(page).and(page.locator('[aria-disabled="false"]'));
  await fitting.first().tap();
  await expect(page.getByRole('group', { name: 'Sample line' }).getByRole('img').nth(1)).toHaveAccessibleName(
    /hearts|diamonds/,
  );
  await page.getByTestId('confirm').tap();

  const { standings } = await playToResult([page], takeTurn);
  expect(standings).toHaveLength(4);
  await page.keyboard.press('Escape');
  await button(page.getByTestId('board'), 'Scores').tap();
  const first = page.getByRole('dialog').getByTestId('rule').first();
  await expect(first).toContainText('Play a card that is red.');
  await expect(first).toContainText('Every verdict agreed with this rule.');
});

test('a written rule outlasts a reload, it and a hint stay text, and Deus judges by hand', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await startWithBots(page, 'Eleusis', { [ROUNDS]: 1 });
  await page.getByRole('radio', { name: 'Write' }).check();
  await page.getByLabel('Your rule, in your own words').fill('  Only <b>bold</b>  cards ');
  await page.reload();
  await expect(page.getByLabel('Your rule, in your own words')).toHaveValue('  Only <b>bold</b>  cards ');
  await page.getByTestId('confirm').tap();
  await expect(page.getByTestId('rule')).toContainText('Only <b>bold</b> cards');

  await button(page, 'Wrong').tap();
  await page.getByTestId('confirm').tap();
  await expect(page.getByRole('group', { name: 'Wrong play' })).toHaveCount(1);

  await button(page, 'Hints').tap();
  await page.getByLabel('A hint for everyone').fill('Think <i>big</i>');
  await button(page, 'Give this hint').tap();
  await expect(page.getByTestId('board')).toContainText('Think <i>big</i>');
});
