// Cheaper forms of what the checks do many thousands of times for each game.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import type { Random } from '../../src/engine/chance';

/** `toEqual`, which is slow, is left to judge and describe only what is not identical. */
export function expectEqual(actual: unknown, expected: unknown, what: string): void {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, what).toEqual(expected);
}

const SHORTEST_HASHED = 200;

const immutables = new WeakSet<object>();

/** Whether it is a primitive, or plain data that is frozen all the way down, such as a long game's history. */
function isImmutable(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || immutables.has(value)) return true;
  const plain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  if (!plain || !Object.isFrozen(value) || !Object.values(value).every(isImmutable)) return false;
  immutables.add(value);
  return true;
}

/**
 * As `structuredClone`, down to keeping an object that is held twice as one, but without serialising, and sharing
 * what can't change.
 */
export function copyOf<Value>(value: Value, copies = new Map<object, unknown>()): Value {
  if (typeof value !== 'object' || value === null || isImmutable(value)) return value;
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

const hashOf = oncePer((value: object): string => {
  const json = JSON.stringify(value, (key, part: unknown) => (part === value ? part : abridged(key, part)));
  return json.length < SHORTEST_HASHED ? json : createHash('sha256').update(json).digest('base64');
});

const abridged = (_key: string, part: unknown): unknown =>
  typeof part === 'object' && part !== null && isImmutable(part) ? hashOf(part) : part;

/** Text to compare, as JSON would be, in which a part that can't change is read once however often it is seen. */
export const fingerprintOf = (value: unknown): string => JSON.stringify(value, abridged);
