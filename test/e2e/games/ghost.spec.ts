import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { button, gather, host, join, knock, readyPhone, start, verifiedResult } from '../support/table';

async function addLetter(page: Page, letter: string, end?: 'front'): Promise<void> {
  await page.locator(`[data-letter="${letter}"]`).tap();
  if (end) await button(page, 'Add at the front').tap();
  await page.getByTestId('confirm').tap();
}

async function choose(page: Page, label: string): Promise<void> {
  await button(page, label).tap();
  await page.getByTestId('confirm').tap();
}

test('a defence in Ghost is typed over a keyboard and a reload, on a shared phone', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await gather(page, 'Ghost', ['Ada', 'Ben']);
  await start(page);
  await addLetter(page, 'p');
  await expect(page.getByTestId('caption')).toContainText('started a new word');
  await expect(page.getByTestId('curtain')).toHaveCount(0);
  for (const key of ['u', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByTestId('caption')).toContainText('added U at the front');
  await expect(page.getByTestId('ghost-word')).toHaveAccessibleName('The ghost word: U P');
  await choose(page, 'It’s in no word!');

  const field = page.getByLabel('A word with UP in it');
  await field.fill('up'.repeat(31));
  await expect(page.getByText('2 characters too long')).toBeVisible();
  await field.press('Enter');
  await page.reload();
  await expect(field).toHaveValue('up'.repeat(31));

  // What a keyboard leaves of a phone that is upright, and of one on its side.
  await field.fill('Supersonic ');
  for (const size of [
    { width: 640, height: 130 },
    { width: 360, height: 330 },
  ]) {
    await page.setViewportSize(size);
    await expect(field).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('A word with UP in it')).toBeInViewport({ ratio: 1 });
    await expect(field).toBeFocused();
  }
  await page.getByTestId('confirm').tap();
  expect(await verifiedResult(page)).toEqual({ headline: 'Ben wins', standings: ['Ben 4', 'Ada 0'] });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Supersonic');
});

test('a latecomer to Ghost is vetoed, and a finished word is protested', async ({ newPhone }) => {
  const [ada, ben, cai] = await Promise.all([
    readyPhone(newPhone),
    readyPhone(newPhone),
    readyPhone(newPhone),
  ]);
  const code = await host(ada, 'Ghost', 'Ada');
  await join(ben, code, 'Ben');
  await start(ada);
  await knock(cai, code, 'Cai');
  await choose(ben, 'Veto Cai');
  await expect(cai.getByTestId('caption')).toContainText('vetoed');

  const adaFirst = (await ada.locator('[data-seat="0"] .name').innerText()) === 'Ada';
  const [first, second] = adaFirst ? [ada, ben] : [ben, ada];
  await addLetter(first, 'n');
  await addLetter(second, 'o');
  await addLetter(first, 'k', 'front');
  await addLetter(second, 'b');
  await choose(first, 'It’s a word!');
  for (const page of [ada, ben, cai])
    expect((await verifiedResult(page)).headline).toBe(adaFirst ? 'Ada wins' : 'Ben wins');
});

test('with the setting off, a letter counts only while the letter keys have the focus', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await page.goto('./#/settings');
  await page.getByRole('switch', { name: 'Type letters straight away' }).uncheck();
  await button(page, 'Back').tap();
  await gather(page, 'Ghost', ['Ada', 'Ben']);
  await start(page);
  await page.locator('[data-question]').waitFor();
  await page.keyboard.press('p');
  await expect(page.getByTestId('confirm')).toBeDisabled();
  await page.locator('[data-letter="a"]').focus();
  await page.keyboard.press('p');
  await expect(page.getByTestId('confirm')).toContainText(/\bP\b/);
});
