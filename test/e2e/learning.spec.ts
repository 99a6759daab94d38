import { expect, test } from './support/phones';
import { playFirstCards, playTurns } from './support/play';
import { button, gather, openApp, seats } from './support/table';

test('a practice is coached, survives a reload, and leaves nothing behind', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page);
  await page.getByRole('button', { name: 'Rules of Hearts' }).first().tap();
  await expect(page.getByRole('img', { name: /the king of clubs takes it/ })).toBeVisible();
  await button(page, 'Try a practice round').tap();

  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText('Pick three cards to give away');
  await expect(button(page, 'Hint')).toBeEnabled();
  await button(coach, 'Got it').tap();
  await page.reload();
  await expect(page.getByTestId('match')).toHaveAttribute('data-question');
  await expect(coach).toContainText('The bulb suggests a move');

  // The pass and thirteen tricks.
  await playTurns([page], 14, playFirstCards);
  await expect(button(coach, 'Play on')).toBeVisible();

  // In another tab, while the practice is still unfinished.
  const other = await page.context().newPage();
  await other.goto('./#/history');
  await expect(other.getByText('No matches yet')).toBeVisible();
  await other.goto('./');
  await expect(other.getByRole('article').first()).toBeVisible();
  await expect(other.locator('a[href^="#/table"]')).toHaveCount(0);
  await other.close();

  await button(coach, 'Finish').tap();
  await page.getByRole('link', { name: 'History' }).tap();
  await expect(page.getByText('No matches yet')).toBeVisible();
});

test('a lobby shows the picture once, and a practice from it warns and comes back', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page);
  await gather(page, 'Mediocrity', ['Ada']);
  await button(page.getByRole('region', { name: 'How to play' }), 'Learn more').tap();
  await button(page, 'Try a practice round').tap();
  await expect(page.getByText('You will step away from this table')).toBeVisible();
  await button(page, 'Step away and practise').tap();
  await expect(page.getByRole('region', { name: 'Coach' })).toContainText('Pick a number in secret');
  await button(page, 'Menu').tap();
  await button(page, 'Back to your table').tap();
  await expect(seats(page)).toContainText('Ada');
  await expect(page.getByRole('region', { name: 'How to play' })).toBeHidden();
});
