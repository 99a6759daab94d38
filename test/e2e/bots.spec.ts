import type { Page } from '@playwright/test';
import { expect } from './support/phones';
import { hand, playTurns } from './support/play';
import { test } from './support/static-host';
import { button, gather, openApp, seats, start } from './support/table';

/** Keeps the level of each puzzle that a worker answers with a move. */
async function watchWorkers(page: Page): Promise<string[]> {
  const levels: string[] = [];
  await page.exposeFunction('onSolved', (level: string) => levels.push(level));
  await page.addInitScript(`
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (puzzle) {
      this.addEventListener('message', ({ data }) => data && onSolved(puzzle.level), { once: true });
      postMessage.call(this, puzzle);
    };`);
  return levels;
}

test.use({ serviceWorkers: 'allow' });

test('bots and hints come from the worker, offline and under a sub-path', async ({
  newPhone,
  staticHost,
}) => {
  const page = await newPhone();
  const solved = await watchWorkers(page);
  await openApp(page, 'Instant', staticHost.url);
  // Precaching the whole app takes longer than an action may.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.context().setOffline(true);
  await page.reload();

  await gather(page, 'Hearts', ['Ada']);
  await page.getByRole('radiogroup', { name: 'Bots' }).getByLabel('Easy').tap();
  await button(page, 'Add a bot').tap();
  await expect(seats(page)).toContainText('Easy bot');
  await button(page, /^Options for .?Basil/).tap();
  await page.getByRole('radiogroup', { name: 'Level' }).getByLabel('Medium').tap();
  await page.keyboard.press('Escape');
  await expect(seats(page)).toContainText('Medium bot');
  await page.getByRole('switch', { name: 'Hints' }).tap();
  await start(page);
  await expect.poll(() => solved).toEqual(['medium', 'easy', 'easy']);

  await button(page, 'Hint').tap();
  await expect(page.getByTestId('hint')).toContainText(/Pass the \w+ of \w+, the .* and the /);
  await expect.poll(() => solved.at(-1)).toBe('hard');
  await expect(hand(page).and(page.locator('[aria-pressed="true"]'))).toHaveCount(3);
  await button(page, 'Do it').tap();
  await expect(page.getByTestId('hint')).toBeHidden();
  await expect(page.getByTestId('status')).toHaveText(/Lead|Follow|discard/);
});

test('bots play on in a browser whose worker does not load', async ({ newPhone }) => {
  const page = await newPhone({ insecure: true });
  const solved = await watchWorkers(page);
  await page.context().route('**/bot-worker-*.js', (route) => route.abort());
  await openApp(page);
  await gather(page, 'Game of Pure Skill', ['Ada']);
  await start(page);
  await playTurns([page], 2);
  await expect(hand(page)).toHaveCount(11);
  expect(solved).toEqual([]);
});
