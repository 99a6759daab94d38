import type { Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { button, host, join, readyPhone, start } from './support/table';

async function openTableRules(page: Page): Promise<void> {
  await button(page, 'Menu').tap();
  await button(page, /^Table rules/).tap();
}

test('a duel for a prize has an award, a dispute, and a moribund end', async ({ newPhone }) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  await join(ben, await host(ada, 'Hearts', 'Ada'), 'Ben');
  await ada.getByText('Stakes').tap();
  await ada.getByRole('switch', { name: /^Duel/ }).tap();
  await ada.getByLabel('Prize in A$').fill('25');
  await ada.getByLabel('Prize in A$').blur();
  await expect(ben.getByRole('list', { name: 'Stakes' })).toContainText('A$25 prize');
  await expect(ben.getByRole('listitem').filter({ hasText: 'Challenger' })).toContainText('Ada');
  await start(ada);

  await openTableRules(ada);
  await button(ada, /^Give a FairPlay Award/).tap();
  await ada.getByRole('radio', { name: 'Ben' }).check();
  await button(ada, 'Give the award').tap();
  await expect(ben.getByText('The host gives Ben a FairPlay Award.')).toBeVisible();

  await button(ben, 'Stakes: Duel · A$25 prize').tap();
  await button(ben, /^Raise a dispute/).tap();
  await ben.getByLabel('What is wrong?').fill('<b>Ada</b> saw my cards');
  await button(ben, 'Pause and ask').tap();
  await expect(ada.getByTestId('dispute')).toContainText('<b>Ada</b> saw my cards');
  await ada.getByRole('radio', { name: 'Make it an exhibition' }).check();
  await button(ada, 'Vote').tap();
  await expect(button(ben, 'Stakes: Exhibition · Duel')).toBeVisible();

  await button(ada, 'Menu').tap();
  await button(ada, 'End the match').tap();
  await button(ada, 'Let the players decide').tap();
  await button(ada, 'Declare it moribund').tap();
  await button(ben, 'Let it end').tap();
  await expect(ada.getByRole('heading', { name: 'The match was moribund' })).toBeVisible();
  await ben.goto('./#/history');
  await expect(ben.getByText('Ended as moribund')).toBeVisible();
});
