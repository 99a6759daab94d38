import { expect, test } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { range } from '../../src/engine/lists';
import { frozen } from '../../src/equipment/frozen';
import { copyOf, fingerprintOf, someOf } from './quick';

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

test('a copy keeps what is frozen all the way down, which nothing can change', () => {
  const history = frozen([{ moves: ['pass'] }]);
  expect(copyOf({ history }).history).toBe(history);
});

test('a fingerprint tells apart a change deep in frozen data, or under a frozen shell', () => {
  const story = (last: string) => ({ history: frozen([range(200), [{ line: last.repeat(300) }]]) });
  expect(fingerprintOf(story('a'))).toBe(fingerprintOf(story('a')));
  expect(fingerprintOf(story('a'))).not.toBe(fingerprintOf(story('b')));
  const shell = Object.freeze({ hand: ['QS'] });
  const before = fingerprintOf(shell);
  shell.hand.pop();
  expect(fingerprintOf(shell)).not.toBe(before);
});
