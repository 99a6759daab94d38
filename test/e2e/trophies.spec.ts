import type { Page } from '@playwright/test';
import { expect, test } from './support/phones';
import { finished, storeMatches } from './support/stored-matches';
import { button } from './support/table';

const diplomacy = (day: number, winner: string) =>
  finished('diplomacy', `2026-03-0${day}T12:00Z`, [winner, 'Cai', 'Dee'], {
    rewards: { points: [8, 0, 0], referee: 10 },
  });

async function rub(page: Page, from: number, to: number): Promise<void> {
  const { x, y, width, height } = await page.getByTestId('knife').getByRole('img').boundingBox();
  const tools = await page.context().newCDPSession(page);
  const at = (part: number) => [{ x: x + part * width, y: y + height / 2 }];
  await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(from) });
  for (const part of [(from + to) / 2, to]) {
    await tools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(part) });
  }
  await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('the Golden Knife passes on, and is bloody until its holder wipes it', async ({ newPhone }) => {
  const page = await newPhone();
  const knife = page.getByTestId('knife');
  async function win(day: number, winner: string): Promise<void> {
    await storeMatches(page, [diplomacy(day, winner)]);
    await page.goto('./#/club/trophies');
    await expect(knife).toContainText(`Held by ${winner}`);
    await expect(knife.getByRole('img')).toHaveAccessibleName(/bloodstained/);
  }

  await win(1, 'Ada');
  await rub(page, 0.4, 0.7);
  await expect(button(knife, 'Wipe the blade')).toBeVisible();
  await rub(page, 0.98, 0.6);
  await expect(knife).toContainText('Spotless');
  await page.reload();
  await expect(knife.getByRole('img')).toHaveAccessibleName(/gleaming/);

  await win(2, 'Ben');
  await rub(page, 0.4, 0.98);
  await expect(knife).toContainText('The blood is for Ben to wipe');

  await win(3, 'Ada');
  await button(knife, 'Wipe the blade').press('Enter');
  await expect(knife).toContainText('Spotless');
  await knife.getByText('Past holders (2)').tap();
  await expect(knife.getByRole('listitem')).toHaveText([/Ben/, /Ada/]);
});

test('the ledger says what a limit held back, as do the pages of a member and a match', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await storeMatches(
    page,
    [1, 2, 3].map((day) => diplomacy(day, 'Ada')),
  );
  await page.goto('./#/club/ledger');
  const ledger = page.getByTestId('ledger');
  await expect(ledger.getByRole('row')).toHaveText([/Name/, /Ada\s*20\s*0\s*0/, /Dee\s*0\s*30\s*0/]);
  await expect(ledger).toContainText('4 points disregarded: the limit is 20 points a month from one game');

  await ledger.getByRole('link', { name: 'Dee' }).tap();
  await expect(ledger).not.toContainText('for winning');
  await expect(ledger.getByText('+A$10')).toHaveCount(3);
  await expect(page.getByTestId('cabinet')).toHaveCount(0);

  await ledger.getByRole('link', { name: 'Diplomacy' }).first().tap();
  await expect(page.getByTestId('winnings')).toHaveText(/Ada takes the Golden Knife.*\+4 points/s);
});
