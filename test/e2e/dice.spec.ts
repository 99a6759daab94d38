import type { Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { button, host, join, readyPhone } from './support/table';

async function type(page: Page, line: string): Promise<void> {
  await page.getByLabel('Message').fill(line);
  await button(page, 'Send').tap();
}

test('dice in the chat fall alike on every phone, and bad dice are not sent', async ({ newPhone }) => {
  const [ada, ben] = await Promise.all([readyPhone(newPhone), readyPhone(newPhone)]);
  await join(ben, await host(ada, 'Hearts', 'Ada'), 'Ben');
  for (const page of [ada, ben]) await button(page, 'Chat').tap();

  await type(ben, '/roll 1001d6');
  await expect(ben.getByRole('alert')).toHaveText('Roll from 1 to 1,000 dice.');
  await expect(ben.getByLabel('Message')).toHaveValue('/roll 1001d6');

  await type(ben, '/ROLL 3d6+2 to hit');
  await expect(ada.getByRole('log')).toContainText(/Rolls 3d6\+2 to hit.*shaken by 2 devices/);
  const faces = await ada
    .getByTestId('roll')
    .getByRole('img')
    .evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel)));
  expect(faces).toHaveLength(3);
  const total = faces.reduce((sum, face) => sum + face, 2);
  await expect(ben.getByTestId('roll').locator('strong')).toHaveText(String(total));

  await type(ada, '/roll 1000d1000 x1000');
  await expect(ben.getByTestId('roll')).toHaveCount(1 + 6);
  await button(ben, 'Show all 1,000 rolls').tap();
  await type(ben, '/help');
  await expect(ben.getByLabel('Commands')).toContainText('/roll 3d6+2');
  expect(await ben.getByTestId('roll').count()).toBeGreaterThan(1 + 6);
});
