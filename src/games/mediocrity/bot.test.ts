import { expect, test } from 'vitest';
import { shareAgainstHard } from '../../../test/games/patterns';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';
import type { Move, View } from './shapes';

const kit = { about, rules, notation, bot };

test('medium wins more than its third against easy', () => {
  const { wins } = simulate(kit, { seats: 3, matches: 150, seed: 1, bots: ['medium', 'easy'] });
  expect(wins[0]).toBeGreaterThan(62);
});

// Much of a match is luck, so a pattern can still be handed its share. Over 45 matches, 0.45 is within chance of a third.
test.each<[string, (view: View) => number]>([
  ['the middle', () => 3],
  ['the lowest', () => 1],
  ['the highest', () => 6],
  ['each number in turn', ({ played }) => 1 + (played % 6)],
])('always picking %s does not beat hard bots', (_, number) => {
  const pattern = (view: View): Move => ({ type: 'pick', number: number(view) });
  expect(shareAgainstHard(kit, pattern, { seats: 3, matches: 45, effort: 0.05 })).toBeLessThan(0.45);
});
