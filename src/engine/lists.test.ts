import { expect, test } from 'vitest';
import { bestOf, cheapest } from './lists';

const WORDS = ['to', 'one', 'two', 'be'];

test('a tie goes to the earlier item', () => {
  expect(bestOf(WORDS, ({ length }) => length)).toBe('one');
  expect(cheapest(WORDS, ({ length }) => length)).toBe('to');
});

test('the worst score can still be the best, but an infinite cost is never paid', () => {
  expect(bestOf(WORDS, () => -Infinity)).toBe('to');
  expect(bestOf([], () => 0)).toBeUndefined();
  expect(cheapest(WORDS, () => Infinity)).toBeUndefined();
});
