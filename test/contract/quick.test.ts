import { expect, test } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { range } from '../../src/engine/lists';
import { copyOf, someOf } from './quick';

test('a copy shares nothing with its original, and keeps what was held twice as one', () => {
  const hand = ['QS'];
  const original = Object.freeze({ hands: [hand], leader: { hand }, away: new Set([1]) });
  const copy = copyOf(original);
  expect(copy).toStrictEqual(original);
  copy.leader.hand.pop();
  copy.away.clear();
  expect(copy.hands).toEqual([[]]);
  expect(original).toEqual({ hands: [['QS']], leader: { hand: ['QS'] }, away: new Set([1]) });
});

test('a sample has no item twice, and takes all of a short list', () => {
  expect(new Set(someOf(range(21), 20, seededChance(0))).size).toBe(20);
  expect(someOf([1, 2], 20, seededChance(0))).toEqual([1, 2]);
});
