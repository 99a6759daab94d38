import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playToResult } from '../support/play';
import { button, gather, openApp, start } from '../support/table';

/** Answers the call if it is up. Otherwise takes the first choices on offer, which file any Virus at once. */
async function hack(page: Page): Promise<void> {
  const call = button(page, /Tap to shout back/);
  if (await call.isVisible()) return call.tap();
  const confirm = page.getByTestId('confirm');
  const open = page.locator('[data-choice][aria-pressed="false"]');
  const malware = open.and(page.locator('[data-card="virus"], [data-card="worm"]'));
  const filing = (await confirm.innerText()) === 'File a card';
  do await (filing && (await malware.count()) > 0 ? malware : open).first().tap();
  while (!(await confirm.isEnabled()));
  await confirm.tap();
}

test('Encrypted Hackers is played through its terminal to the result', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page);
  await gather(page, 'Hackers', ['Ada']);
  // Four players run the DECK out, where three may go on for sixty turns.
  for (const bots of [1, 2, 3]) {
    await button(page, 'Add a bot').tap();
    await expect(page.getByRole('list', { name: 'Players' }).getByText(/^Medium bot$/)).toHaveCount(bots);
  }
  await page.getByRole('switch', { name: 'Encrypted: FILES face down' }).tap();
  await start(page);

  const { standings } = await playToResult([page], hack);
  const score = await page.getByTestId('board').locator('[data-seat="0"] b').textContent();
  expect(standings).toContain(`Ada ${/\d+/.exec(score ?? '')?.[0]}`);
  await expect(page.getByTestId('board').getByText('Encrypted')).toHaveCount(0);
});
