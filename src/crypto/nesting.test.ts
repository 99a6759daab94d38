import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isShallow, MAX_NESTING } from './nesting';

const nested = (depth) => (depth === 0 ? 0 : { in: nested(depth - 1) });

it('passes any shallow value, and no part of one', () => {
  const large = fc.constantFrom(
    'x'.repeat(300),
    'x'.repeat(70_000),
    new Uint8Array(70_000),
    Array(70_000).fill(1),
  );
  const value = fc.array(
    fc.oneof(fc.jsonValue({ maxDepth: 4 }), fc.uint8Array(), fc.maxSafeInteger(), large),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(value, fc.nat(), (anything, cut) => {
      const bytes = encode(anything);
      expect(isShallow(bytes)).toBe(true);
      expect(isShallow(bytes.subarray(0, cut % bytes.length))).toBe(false);
    }),
    { seed: 1 },
  );
});

it('stops at the limit of nesting', () => {
  expect([MAX_NESTING, MAX_NESTING + 1].map((depth) => isShallow(encode(nested(depth))))).toEqual([
    true,
    false,
  ]);
});

it('refuses lists that announce more than they hold', () => {
  expect(isShallow(Uint8Array.of(0xdd, 0xff, 0xff, 0xff, 0xff, 1))).toBe(false);
  expect(isShallow(Buffer.alloc(300_000, Uint8Array.of(0xdc, 0xff, 0xff)))).toBe(false);
});
