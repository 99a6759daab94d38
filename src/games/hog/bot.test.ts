import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { cardsOf } from './hand';
import { notation } from './notation';
import { rules } from './rules';
import type { Hog, View } from './shapes';

const chance = seededChance(1);
const play = new Play<Hog>(rules, 3, { target: 60 });
play.begin(chance);

const holding = (apples: number): View['hand'] => [
  ...cardsOf({ item: 'apple', count: apples }),
  ...cardsOf({ item: 'corn', count: 9 - apples }),
];

function movesIn(position: Partial<View>): string[] {
  const view = { ...play.view(0), ...position };
  return [...new Set(range(100).map(() => notation.format(bot(view, 'medium', chance, {}))))].sort();
}

test('it calls hog as soon as it can', () => expect(movesIn({ hand: holding(9) })).toEqual(['hog']));

test('it varies how many cards it offers, and keeps those that it collects', () => {
  expect(movesIn({ hand: holding(6) })).toEqual(['offer 1 corn', 'offer 2 corn', 'offer 3 corn']);
});

test('it takes an offer that it can meet', () => {
  const offers = [null, { id: 1, count: 4 }, { id: 2, count: 2 }];
  expect(movesIn({ hand: holding(6), offers, seen: 2, dealings: 2 })).toEqual(['accept 2 with 2 corn']);
});

test('it mostly gives people the first chance at a new offer', () => {
  const view = { ...play.view(0), hand: holding(6), offers: [null, { id: 1, count: 2 }, null], dealings: 1 };
  const taken = range(200).filter(() => bot(view, 'medium', chance, {}).type === 'accept').length;
  expect(taken).toBeGreaterThan(20);
  expect(taken).toBeLessThan(80);
});

test('it leaves its only possible offer up', () => {
  const offers = [{ id: 1, count: 1 }, null, null];
  expect(movesIn({ hand: holding(8), offers, offered: 'corn' })).toEqual(['wait']);
});

test.each([3, 4, 6])('no table of %i bots gets stuck', (seats) => {
  const result = simulate({ about, rules, notation, bot }, { seats, matches: 20, seed: 1, bots: ['medium'] });
  expect(result.finished).toBe(20);
});
