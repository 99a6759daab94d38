import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import {
  button,
  gather,
  host,
  join,
  knock,
  liftCurtain,
  readyPhone,
  seats,
  start,
  verifiedResult,
} from '../support/table';

const story = (page: Page) => page.getByRole('region', { name: 'The story' });

async function send(page: Page, label: string, words: string): Promise<void> {
  await page.getByLabel(label).fill(words);
  await page.getByTestId('confirm').filter({ hasNotText: 'Sending' }).tap();
  await expect(page.getByLabel(label)).toHaveValue('');
}

test('a campaign online shows and exports what was written as text, and ends with a winner', async ({
  newPhone,
}) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  await join(ben, await host(ada, 'Role Playing', 'Ada'), 'Ben');
  await expect(seats(ben)).toContainText(/Empty seat · Player/);
  await expect(seats(ben).getByRole('listitem').filter({ hasText: 'Ada' })).toContainText('Game Master');
  await expect(ada.getByText('This game needs people')).toBeVisible();
  await start(ada);

  const long = Array.from({ length: 5000 }, (_, word) => `w${word}`).join(' ');
  await ada.getByLabel('What happens?').fill(long + long);
  await expect(ada.getByLabel('What happens?')).toHaveAttribute('aria-invalid', 'true');
  await send(ada, 'What happens?', long);
  await expect(story(ben)).toContainText(long);

  await button(ben, /^Ben/).tap();
  await button(ben, 'Edit the sheet').tap();
  await ben.getByLabel('Character’s name').fill('Brindle');
  await ben.getByLabel('Character sheet').fill('Strength 12');
  await button(ben, 'Save').tap();
  await button(ben, 'Close').tap();
  const odd = '<img src=x onerror=alert(1)> 🐉\nשלום עולם';
  await send(ben, 'What do you say or do?', odd);
  await expect(story(ada).getByText(odd)).toBeInViewport();
  await expect(story(ada).locator('img')).toHaveCount(0);

  await button(ben, 'Roll').tap();
  await send(ben, 'Dice, and what for', '3d6+2 to climb');
  await expect(story(ada)).toContainText('Brindle (Ben) rolls 3d6+2');
  await button(ben, 'In secret').tap();
  await send(ben, 'Dice, and what for', 'd20 to steal');
  await expect(story(ada)).toContainText('Ben rolls in secret');
  await expect(story(ben).getByTestId('roll')).toHaveCount(2);
  await expect(story(ada).getByTestId('roll')).toHaveCount(1);
  await button(ada, 'Whisper').tap();
  await button(ada.getByRole('group', { name: 'Who hears it' }), 'Ben').tap();
  await send(ada, 'Your whisper', 'The goat is watching');
  await expect(story(ben)).toContainText('The goat is watching');

  await button(ada, 'Journal').tap();
  const [download] = await Promise.all([
    ada.waitForEvent('download'),
    button(ada, 'Export the whole story').tap(),
  ]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(exported).toContain(`Ada narrates\n${long}\n`);
  expect(exported).toContain(`Brindle (Ben)\n${odd}\n`);
  expect(exported).not.toContain('goat');

  await button(ada, 'End the campaign…').tap();
  await ada.getByLabel('Winner').selectOption('Ben');
  await button(ada, 'End the campaign').tap();
  expect((await verifiedResult(ben)).headline).toBe('Ben wins');
  await expect(
    ben.getByTestId('result').getByRole('list', { name: 'Players' }).getByRole('listitem'),
  ).toHaveCount(2);
});

test('a latecomer waits at the door until the Game Master lets them in', async ({ newPhone }) => {
  const [ada, cleo] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  const code = await host(ada, 'Role Playing', 'Ada');
  await start(ada);
  await button(ada, 'Journal').tap();
  await ada.getByLabel('Let people ask to join').click();
  await expect(ada.getByLabel('Let people ask to join')).toBeChecked();
  await button(ada, 'Close').tap();

  await knock(cleo, code, 'Cleo');
  await expect(story(cleo)).toBeVisible();
  await expect(cleo.getByLabel('What do you say or do?')).toHaveCount(0);
  await button(ada, /^Cleo/).tap();
  await button(ada, 'Let them in').tap();
  await send(cleo, 'What do you say or do?', 'I shake off the rain');
  await expect(story(ada)).toContainText('I shake off the rain');
});

test('on one device the phone follows the spotlight, and a whisper stays behind the curtain', async ({
  newPhone,
}) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Role Playing', ['Ada', 'Ben', 'Cleo']);
  await button(page, 'Options for Cleo').tap();
  await page.getByRole('radio', { name: 'Assistant' }).tap();
  await expect(seats(page).getByRole('listitem').filter({ hasText: 'Cleo' })).toContainText('Assistant');
  await page.getByRole('radio', { name: 'Player' }).tap();
  await button(page, 'Close').tap();
  await start(page);
  await liftCurtain(page);
  await send(page, 'What happens?', 'A rope bridge sways over the gorge. Halfway across sits a goat.');
  await button(page, 'Whisper').tap();
  await button(page.getByRole('group', { name: 'Who hears it' }), 'Ben').tap();
  await send(page, 'Your whisper', 'It is your uncle');
  await button(page.getByRole('list', { name: 'The cast' }), /^Ben/).tap();
  await button(page, 'Spotlight on Ben').tap();

  await expect(page.getByTestId('curtain')).toContainText('Pass to Ben');
  await expect(story(page)).not.toContainText('uncle');
  await liftCurtain(page);
  await expect(story(page)).toContainText('It is your uncle');
  await page.getByLabel('What do you say or do?').fill('I wave');
  await page.reload();
  await liftCurtain(page);
  await expect(page.getByLabel('What do you say or do?')).toHaveValue('I wave');
  await button(page, 'Done').tap();
  await liftCurtain(page);
  await button(page, 'Journal').tap();
  await button(page, 'End the campaign…').tap();
  await button(page, 'End the campaign').tap();
  expect((await verifiedResult(page)).headline).toBe('Ended with no winner');
});
