import { expect, test } from 'vitest';
import { shareAgainstHard } from '../../../test/games/patterns';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { lowestPick } from './numbers';
import { rules } from './rules';
import type { Move, View } from './shapes';

const kit = { about, rules, notation, bot };

const always =
  (laps: number) =>
  (view: View): Move => ({ type: 'pick', number: lowestPick(view, view.viewer) + laps * view.ring.length });

test.each([
  ['easy', 'random'],
  ['medium', 'easy'],
] as const)('%s wins far more than its quarter against %s', (better, worse) => {
  expect(simulate(kit, { seats: 4, matches: 60, seed: 1, bots: [better, worse] }).wins[0]).toBeGreaterThan(
    25,
  );
});

test.each([0, 1, 2, 5])('always going %d laps up wins no more than its quarter against hard bots', (laps) => {
  expect(shareAgainstHard(kit, always(laps), { seats: 4, matches: 16, effort: 0.05 })).toBeLessThanOrEqual(
    1 / 4,
  );
});

test.each([0, 2, 5, 500])('always going %d laps up loses to a lone hard bot', (laps) => {
  expect(shareAgainstHard(kit, always(laps), { seats: 2, matches: 8, effort: 0.05 })).toBeLessThan(1 / 2);
});
