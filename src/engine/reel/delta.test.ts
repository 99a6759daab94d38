import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diff, patch } from './delta';

const stored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
const plenty = () => ({ members: 1e6 });

describe('deltas', () => {
  it('lead from any value to any other, through JSON, and leave the first as it was', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, 0, 1, '', 'a', false),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(fc.constantFrom('a', '0', 'length', '__proto__', 'toString'), tie('value'), {
          maxKeys: 4,
        }),
      ),
    }));
    fc.assert(
      fc.property(value.map(stored), value.map(stored), (before, after) => {
        const written = JSON.stringify(before);
        const delta = diff(before, after);
        const patched = delta ? patch(before, stored(delta), plenty()) : before;
        expect(diff(patched, after)).toBeUndefined();
        expect(JSON.stringify(patched).split('').sort()).toEqual(JSON.stringify(after).split('').sort());
        expect(JSON.stringify(before)).toBe(written);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('hold only what changed, and share the rest', () => {
    const before = { story: ['a', 'b'], cast: [{ name: 'Ann' }], gone: 1 };
    const delta = diff(before, { story: ['a', 'b', 'c'], cast: [{ name: 'Ann' }] });
    expect(delta).toEqual({ story: [3, { 2: ['c'] }], gone: [] });
    expect((patch(before, delta, plenty()) as typeof before).cast).toBe(before.cast);
  });

  it.each([[[1e9, {}]], [[3, { 2: [0] }]], [[1, { length: [9] }]], [{ a: [1] }], ['text']])(
    'refuse %j for a list of one',
    (delta) => {
      expect(() => patch([0], delta, plenty())).toThrow(RangeError);
    },
  );

  it('stop when they have copied too much', () => {
    expect(() => patch([0, 0, 0], [3, {}], { members: 2 })).toThrow('too much');
  });
});
