import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import type { Level } from '../../engine/kit';
import { range, sum } from '../../engine/lists';
import { bot } from './bot';
import { crashesOf } from './crashes';
import { elusiveTarget, improveSalvo } from './search';
import type { View } from './shapes';
import { fiveLetterWords } from './vocabulary';

const WORDS = fiveLetterWords('common');
const NEAR_SHAPE = WORDS.filter((word) => crashesOf('shape', word) === 3);
const FAMILY = ['bills', 'fills', 'gills', 'hills', 'mills', 'pills', 'tills', 'wills'];

/** How many of the suspects share their replies to the salvo with an earlier one. */
const confused = (salvo: string[], suspects: readonly string[]) =>
  suspects.length -
  new Set(suspects.map((suspect) => salvo.map((word) => crashesOf(word, suspect)).join())).size;

test('hard finds a salvo that tells more suspects apart than any of medium’s', () => {
  const side = { hasTarget: true, target: null, fault: null };
  const sides = [
    { ...side, salvos: [[{ word: 'shape', crashes: 3 }]] },
    { ...side, salvos: [] },
  ];
  const view: View = { phase: 'salvo', round: 2, first: null, challenged: null, viewer: 0, sides };
  const left = (level: Level, seed: number) =>
    confused(bot(view, level, seededChance(seed), {}).words, NEAR_SHAPE);
  expect(left('hard', 0)).toBeLessThan(Math.min(...range(5).map((seed) => left('medium', seed))));
});

test('it probes while it has time, and only guesses when the rival is about to hit', () => {
  const guesses = (rivalSuspects: number) =>
    improveSalvo(NEAR_SHAPE.slice(0, 3), { suspects: NEAR_SHAPE, others: WORDS, rivalSuspects }).filter(
      (word) => NEAR_SHAPE.includes(word),
    ).length;
  expect(guesses(2000)).toBeLessThan(3);
  expect(guesses(3)).toBe(3);
});

test('it hides a word that has many like it', () => {
  const words = [...FAMILY, 'crypt', 'ocean', 'abbey', 'enjoy'];
  const targets = range(10).map((seed) => elusiveTarget(words, seededChance(seed)));
  expect(sum(targets.map((target) => Number(FAMILY.includes(target))))).toBe(10);
});
