import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { button, gather, host, join, liftCurtain, readyPhone, start, verifiedResult } from '../support/table';

const tale = (page: Page) => page.getByRole('region', { name: 'The tale' });
const hand = (page: Page) => page.getByRole('list', { name: 'Your cards' }).getByRole('button');

async function write(page: Page, passage: string): Promise<void> {
  await page.getByLabel('Your passage').fill(passage);
  await button(page, 'Tell it').tap();
  await expect(page.getByLabel('Your passage')).toBeHidden();
}

async function tell(page: Page, passage: string): Promise<void> {
  await hand(page).first().tap();
  await button(page, 'Tell with this card').tap();
  await write(page, passage);
}

test('a tale is told, interrupted, won, and exported as the text that was typed', async ({ newPhone }) => {
  const phones = await Promise.all([readyPhone(newPhone), readyPhone(newPhone), readyPhone(newPhone)]);
  const [ada, ben, cai] = phones;
  const code = await host(ada, 'Ye Olde Rusty Lantern', 'Ada');
  await join(ben, code, 'Ben');
  await join(cai, code, 'Cai');
  await start(ada);

  await button(ada, 'Behind the bar').tap();
  await ada.getByLabel('Your own cards').fill('a comet\na lost sock');
  await button(ada, 'Add to the deck').tap();
  await expect(ada.getByText('242 cards in the deck')).toBeVisible();
  await button(ada, 'Close').tap();
  await ada.getByLabel('Who goes first').selectOption({ index: 0 });
  await button(ada, 'Deal and begin').tap();
  await expect(hand(ben)).toHaveCount(7);
  await expect(hand(cai)).toHaveCount(7);
  const [first, second] = (await button(ben, 'Pass').isVisible()) ? [ben, cai] : [cai, ben];

  await tell(first, 'Not a word of this will last.');
  await button(ada, 'Deny').tap();
  await button(ada, 'It makes no sense').tap();
  await expect(hand(first)).toHaveCount(8);
  await button(second, 'Pass').tap();
  await button(second, 'Pass and draw a card').tap();

  const odd = '<img src=x onerror=alert(1)> 🐉\nשלום עולם';
  await tell(first, odd);
  await ada.getByLabel('New Loose End').check();
  await button(ada, 'Verify').tap();
  await expect(tale(second).getByText(odd)).toBeInViewport();
  await expect(tale(second).locator('img')).toHaveCount(0);
  await hand(second).first().tap();
  await button(second, 'Interrupt').tap();
  await second.getByTestId('confirm').tap();
  await button(ada, 'It does').tap();

  const long = Array.from({ length: 5000 }, (_, word) => `w${word}`).join(' ');
  await hand(second).first().tap();
  await button(second, 'Tell with this card').tap();
  await second.getByLabel('Your passage').fill(long + long);
  await expect(second.getByLabel('Your passage')).toHaveAttribute('aria-invalid', 'true');
  await second.reload();
  await button(second, 'Tell with this card').tap();
  await expect(second.getByLabel('Your passage')).toHaveValue(long + long);
  await write(second, long);
  await expect(tale(first)).toContainText(long);
  await ada.getByRole('list', { name: 'Loose Ends' }).getByRole('button').tap();
  await button(ada, 'Verify, 1 Ale').tap();
  for (let cards = 6; cards > 0; cards--) {
    await expect(hand(second)).toHaveCount(cards);
    await tell(second, `There were ${cards} miles to go.`);
    await button(ada, 'Verify').tap();
  }
  await button(first, 'Let it stand').tap();
  await button(second, 'Write the ending').waitFor();

  const [download] = await Promise.all([
    first.waitForEvent('download'),
    button(first, 'Save the tale').tap(),
  ]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(exported).toContain(`${odd}\n\n${long}\n\n`);
  expect(exported).not.toContain('Not a word');

  await button(second, 'Write the ending').tap();
  await write(second, 'And so to bed.');
  for (const page of phones)
    expect((await verifiedResult(page)).headline).toBe(`${second === ben ? 'Ben' : 'Cai'} wins`);
});

test('on one device a Bard takes the phone to interrupt, and the Barkeep can end the tale', async ({
  newPhone,
}) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Ye Olde Rusty Lantern', ['Ada', 'Ben', 'Cai']);
  await start(page);
  await liftCurtain(page);
  await page.getByLabel('Who goes first').selectOption('Ben');
  await button(page, 'Deal and begin').tap();
  await expect(page.getByTestId('curtain')).toContainText('Pass to Ben');
  await expect(hand(page)).toHaveCount(0);
  await liftCurtain(page);
  await tell(page, 'It was a wet night at the inn when somebody knocked three times, and the dog hid.');
  await liftCurtain(page);
  await button(page, 'Verify').tap();
  await expect(page.getByTestId('curtain')).toContainText('Pass to Ben');

  await button(page, 'Menu').tap();
  await page.getByRole('button', { name: /Pass to Cai/ }).tap();
  await liftCurtain(page);
  await hand(page).first().tap();
  await button(page, 'Interrupt').tap();
  await page.getByTestId('confirm').tap();
  await expect(page.getByTestId('curtain')).toContainText('Pass to Ada');
  await liftCurtain(page);
  await button(page, 'It does').tap();
  await expect(page.getByTestId('curtain')).toContainText('Pass to Cai');

  await button(page, 'Menu').tap();
  await page.getByRole('button', { name: /Pass to Ada/ }).tap();
  await liftCurtain(page);
  await button(page, 'Behind the bar').tap();
  await button(page, 'End the tale…').tap();
  await button(page, 'End it now').tap();
  expect((await verifiedResult(page)).headline).toBe('Ended with no winner');
});
