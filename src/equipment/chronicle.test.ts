import { expect, it } from 'vitest';
import { range } from '../engine/lists';
import { emptyChronicle, entriesOf, entryAt, extended } from './chronicle';

const chronicleOf = (length: number) =>
  range(length).reduce((so, number) => extended(so, { numbers: [number] }), emptyChronicle());

it.each([0, 1, 127, 128, 129, 300])('keeps %i entries in order', (length) => {
  const chronicle = chronicleOf(length);
  const expected = range(length).map((number) => ({ numbers: [number] }));
  expect(entriesOf(chronicle)).toEqual(expected);
  expect(range(chronicle.length).map((index) => entryAt(chronicle, index))).toEqual(expected);
});

it('shares its past with what it grows into, and lets nobody change it', () => {
  const before = chronicleOf(300);
  expect(extended(before, { numbers: [] }).full).toBe(before.full);
  expect(entriesOf(before)).toHaveLength(300);
  expect(() => entryAt(before, 5).numbers.push(1)).toThrow(TypeError);
});
