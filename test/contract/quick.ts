// Cheaper forms of what the checks do many thousands of times for each game.
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import type { Random } from '../../src/engine/chance';

/** `toEqual`, which is slow, is left to judge and describe only what is not identical. */
export function expectEqual(actual: unknown, expected: unknown, what: string): void {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, what).toEqual(expected);
}

/** As `structuredClone`, down to keeping an object that is held twice as one, but without serialising. */
export function copyOf<Value>(value: Value, copies = new Map<object, unknown>()): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value) as Value;
  if (Array.isArray(value)) {
    const list: unknown[] = [];
    copies.set(value, list);
    for (const item of value) list.push(copyOf(item, copies));
    return list as Value;
  }
  const plain = Object.getPrototypeOf(value) === Object.prototype;
  const copy = plain ? { ...value } : structuredClone(value);
  copies.set(value, copy);
  if (plain) for (const key in copy) copy[key] = copyOf(copy[key], copies);
  return copy;
}

/** Up to `count` different items, without shuffling the rest. */
export function someOf<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  if (items.length <= count) return [...items];
  const places = new Set<number>();
  while (places.size < count) places.add(random.random(items.length));
  return [...places].map((place) => items[place]);
}

/** Works something out once for each object, and keeps it no longer than the object. */
export function oncePer<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}
