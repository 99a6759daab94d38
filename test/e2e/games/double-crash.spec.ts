import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { button, gather, host, join, liftCurtain, readyPhone, start, verifiedResult } from '../support/table';

const key = (page: Page, letter: string) => page.locator(`[data-letter="${letter}"]`);

/** Types words with a keyboard, has the board fill in any others, and confirms. */
async function send(page: Page, ask: string, words: string, { fill = false } = {}): Promise<void> {
  await expect(page.getByTestId('status')).toContainText(ask);
  await page.keyboard.type(words.replaceAll(' ', ''));
  if (fill) await button(page, 'Random').tap();
  await page.getByTestId('confirm').tap();
}

test('two phones play Double Crash, and the grid and a half-typed salvo survive a reload', async ({
  newPhone,
}) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  await join(ben, await host(ada, 'Double Crash', 'Ada'), 'Ben');
  await start(ada);

  for (const letter of 'speee') await key(ada, letter).tap();
  await expect(ada.getByTestId('confirm')).toHaveText('SPEEE is not an English word');
  await button(ada, 'Delete a letter').tap();
  await send(ada, 'secret word', 'd');
  await send(ben, 'secret word', 'chaff');
  await send(ada, '6 words', 'heart spade sword wordy staff month');
  await send(ben, '6 words', 'erase deeps seeds steep heart month');
  await expect(ben.getByText('STEEP, 3 crashes', { exact: true })).toBeVisible();
  await expect(ben.getByText('Target hidden')).toBeVisible();

  await expect(ben.getByTestId('status')).toContainText('5 words');
  await button(ben, 'Grid').tap();
  await expect(key(ben, 'e')).toHaveAccessibleName('E, ruled out');
  await ben.keyboard.type('ss');
  await button(ben, 'Type').tap();
  await ben.keyboard.type('spe');
  await ben.reload();
  await button(ben, 'Grid').tap();
  await expect(button(ben, 'Place 1: S')).toBeVisible();
  await button(ben, 'Type').tap();
  await send(ben, '5 words', 'ed', { fill: true });
  await send(ada, '5 words', 'chafe chaff', { fill: true });

  await expect(ada.getByTestId('ending')).toHaveText(
    'Both found the word, and Ben had it higher in the salvo.',
  );
  for (const page of [ada, ben]) expect((await verifiedResult(page)).headline).toBe('Ben wins');
});

test('a shared phone shows neither the target nor the draft of the other player', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Double Crash', ['Ada', 'Ben']);
  await start(page);
  await liftCurtain(page);
  await send(page, 'secret word', 'knobs');
  await send(page, '6 words', 'chaff', { fill: true });
  await expect(page.getByTestId('curtain')).toBeVisible();
  await expect(page.getByText(/KNOBS|CHAFF/)).toHaveCount(0);
  await liftCurtain(page);
  await expect(button(page, 'Word 1: empty')).toBeVisible();
  await expect(page.getByText(/KNOBS|CHAFF/)).toHaveCount(0);
  await send(page, 'secret word', 'chaff');
  await send(page, '6 words', 'knobs', { fill: true });
  await expect(page.getByTestId('ending')).toContainText('fired first');
  await verifiedResult(page);
});
