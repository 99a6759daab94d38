// Runs `npm run bench:bots`, with any arguments in PARLOUR_BOTS, and sets its rows beside their targets.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { report } from './figures';

/** The least percentage of matches to be won. */
const TARGETS: Record<string, number> = {
  'Hearts, medium against random': 80,
  'Hearts, hard against medium': 40,
  'Spades, hard against medium': 65,
};
const MEAN_MS = 100;

test('each level of bot against a weaker one', () => {
  const asked = process.env.PARLOUR_BOTS?.split(' ').filter(Boolean) ?? [];
  const table = execFileSync(process.execPath, ['scripts/bench-bots.js', ...asked], { encoding: 'utf8' });
  const rows = table.trim().split('\n').slice(2);
  expect(rows.length).toBeGreaterThan(0);

  for (const row of rows) {
    const [, game, , better, worse, count, share, interval, even, times] = row
      .split('|')
      .map((cell) => cell.trim());
    const what = `${game}, ${better} against ${worse}`;
    const [won, matches] = count.split(' of ').map(Number);
    const least = TARGETS[what];
    const goal = least ? { target: `at least ${least}%`, met: 100 * won >= least * matches } : {};
    report({ what, value: `${count}: ${share} (${interval}), where even is ${even}`, ...goal });
    if (!times) continue;
    report({
      what: `${game}, a hard decision: mean, most`,
      value: `${times} ms`,
      target: `a mean of at most ${MEAN_MS} ms`,
      met: parseFloat(times) <= MEAN_MS,
    });
  }
});
