import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { TOKEN_EFFORT, type Level } from '../../engine/kit';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';
import type { Hog, View } from './shapes';

test('hard gives up its largest set for the one item that wins the match', () => {
  const play = new Play<Hog>(rules, 3, { target: 60 });
  play.begin(seededChance(1));
  const view: View = {
    ...play.view(0),
    goods: [
      { item: 'apple', value: 15 },
      { item: 'corn', value: 30 },
      { item: 'carrot', value: 16 },
    ],
    // Seat 1 reaches the target whoever is the hog, and only corn would overtake it.
    sheet: [{ hog: null, points: [40, 58, 10] }],
    hand: ['apple', 'apple', 'apple', 'apple', 'corn', 'corn', 'corn', 'carrot', 'carrot'],
  };
  const offersOfCorn = (level: Level) =>
    range(10).filter((seed) => bot(view, level, seededChance(seed), {}).item === 'corn').length;
  expect(offersOfCorn('medium')).toBeGreaterThan(5);
  expect(offersOfCorn('hard')).toBeLessThan(3);
});

test.each([3, 4])('no table of %i hard bots gets stuck', (seats) => {
  const terms = { seats, matches: 1, seed: 1, bots: ['hard'] as const, effort: TOKEN_EFFORT };
  expect(simulate({ about, rules, notation, bot }, terms).finished).toBe(1);
});
