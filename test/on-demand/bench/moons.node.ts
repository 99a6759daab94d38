// Counts the moons in the matches of Hearts that `bench:bots` plays, and in as many among medium bots alone.
import { expect, test } from 'vitest';
import { sum } from '../../../src/engine/lists';
import { simulate } from '../../../src/engine/simulate';
import { moonShooter } from '../../../src/games/hearts/scoring';
import type { View } from '../../../src/games/hearts/shapes';
import { loadKit } from '../../../src/games/load';
import { PUBLISHED_SEED, TABLES } from '../bots/tables';
import { report } from './figures';

test.each(['hard', 'medium'] as const)('moons with one %s bot and three medium', async (level) => {
  const { seats, matches } = TABLES.hearts;
  const moons = Array(seats).fill(0);
  let hands = 0;
  const { finished } = simulate(await loadKit('hearts'), {
    seats,
    matches,
    seed: PUBLISHED_SEED,
    bots: [level, 'medium'],
    onFinish(view, placeOf) {
      for (const points of (view as View).sheet) {
        const shooter = moonShooter(points);
        if (shooter !== undefined) moons[placeOf(shooter)]++;
        hands++;
      }
    },
  });
  expect(finished).toBe(matches);

  const [own, ...others] = moons;
  report({
    what: `Hearts, moons by one ${level} bot and by its three medium rivals`,
    value: `${own} and ${sum(others)}, in ${hands} hands`,
  });
});
