import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { button, host, join, readyPhone, seats, start } from './support/table';

const CARDS = ['灯籠', 'ворон', 'قمر', ...Array.from({ length: 17 }, (_, card) => `office legend ${card}`)];

const shelved = (page: Page): Locator => page.getByRole('article', { name: 'Office tales', exact: true });

test('a guest’s deck is endorsed, kept on both shelves, and played', async ({ newPhone }) => {
  const [ada, ben] = [await readyPhone(newPhone), await readyPhone(newPhone)];
  await join(ben, await host(ada, 'Ye Olde Rusty Lantern', 'Ada'), 'Ben');

  await button(ben, 'Propose a house game').tap();
  await ben.getByLabel('Name of the house game').fill('Office tales');
  await button(ben, 'Write your own').tap();
  await ben.getByLabel('One card to a line').fill([...CARDS, 'Re: lunch'].join('\n'));
  await button(ben, 'Use these cards').tap();
  await expect(ben.getByText('Line 21, “Re: lunch”, has a “:”')).toBeVisible();
  await ben.keyboard.press('Backspace');
  await button(ben, 'Use these cards').tap();
  await button(ben, 'Propose it').tap();

  await expect(ada.getByRole('region', { name: 'Proposed house game' })).toContainText('20 cards');
  await button(ada, 'Endorse').tap();
  for (const page of [ben, ada]) await expect(page.getByText('It is on your shelf')).toBeVisible();
  for (const page of [ben, ada]) {
    await page.goto('./');
    await expect(shelved(page)).toContainText('20 cards');
  }

  await button(ada, 'Remove Office tales').tap();
  await button(ada, 'Remove').tap();
  await expect(shelved(ada)).toBeHidden();

  await button(shelved(ben), 'Host').tap();
  await expect(seats(ben)).toContainText('Ben');
  await expect(ben.getByText('Opening the table to friends')).toBeHidden();
  await join(ada, await ben.getByTestId('code').innerText(), 'Ada');
  await button(ada, 'Keep on my shelf').tap();
  await expect(ada.getByText('It is on your shelf')).toBeVisible();
  await start(ben);
  await button(ben, 'Deal and begin').tap();
  await expect(ada.getByTestId('board')).toContainText('office legend');
});
