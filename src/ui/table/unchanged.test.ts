import { describe, expect, it } from 'vitest';
import { keepUnchanged } from './unchanged';

describe('keeping what is unchanged', () => {
  const before = { seats: [{ name: 'Ann' }, { name: 'Ben' }], scores: [0, 0] };

  it('reuses the equal parts, and changes neither value', () => {
    const now = { seats: [{ name: 'Ann' }, { name: 'Cai' }], scores: [0, 0] };
    const kept = keepUnchanged(before, now, 3);
    expect(kept).toEqual(now);
    expect(kept.seats[0]).toBe(before.seats[0]);
    expect(kept.scores).toBe(before.scores);
    expect(before.seats[1].name).toBe('Ben');
    expect(keepUnchanged(before, structuredClone(before), 3)).toBe(before);
  });

  it('looks no deeper than it is told', () => {
    expect(keepUnchanged(before, structuredClone(before), 1).scores).not.toBe(before.scores);
  });

  it.each([
    [{ a: 1, b: 2 }, { a: 1 }],
    [{ a: 1 }, { b: undefined }],
    [[], {}],
    [[1, 2], [1]],
    [new Map([[1, 1]]), new Map([[2, 2]])],
  ])('tells %j from %j', (first, second) => {
    expect(keepUnchanged(first, second, 3)).toStrictEqual(second);
  });
});
