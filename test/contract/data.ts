import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { expect } from 'vitest';
import type { Schema } from '../../src/engine/game';
import { replay, usualMatches } from './matches';
import { movesIn, viewersOf } from './steps';
import type { Subject } from './subject';

/** Plain data that is frozen all the way down. It can be shared safely, and need not be looked into again. */
const settled = new WeakSet<object>();

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function objectsIn(value: unknown, found = new Set<object>()): Set<object> {
  if (!isObject(value) || found.has(value) || settled.has(value)) return found;
  // What is frozen can be shared safely, though what it holds may not be.
  if (!Object.isFrozen(value)) found.add(value);
  const parts: unknown[] = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  for (const part of parts) objectsIn(part, found);
  return found;
}

/** Why it would not come through JSON, storage and the wire as it is, or could be changed from the state. */
function faultInParts(value: unknown, state: Set<object>): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (Number.isFinite(value) && !Object.is(value, -0)) return undefined;
  if (!isObject(value)) return 'is not plain data';
  if (settled.has(value)) return undefined;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return 'is not plain data';
  if (state.has(value)) return 'shares an object with the state';
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  for (const part of parts) {
    const fault = faultInParts(part, state);
    if (fault) return fault;
  }
  if (Object.isFrozen(value) && parts.every((part) => !isObject(part) || settled.has(part)))
    settled.add(value);
  return undefined;
}

function faultIn(
  value: unknown,
  schema: Schema<unknown> | undefined,
  state: Set<object>,
): string | undefined {
  const fault = faultInParts(value, state);
  if (fault || !schema) return fault;
  const parsed = v.safeParse(schema, value);
  if (!parsed.success) return `fails its schema: ${v.summarize(parsed.issues)}`;
  return isDeepStrictEqual(parsed.output, value) ? undefined : 'is changed by its schema';
}

export function sendsPlainData(subject: Subject): void {
  const { move: moveSchema, dealing } = subject.rules;
  for (const match of usualMatches(subject)) {
    const faults: string[] = [];
    for (const { play, last } of replay(subject, match)) {
      const state = objectsIn(play.state);
      const inspect = (what: string, value: unknown, schema: Schema<unknown> | undefined): void => {
        const fault = faultIn(value, schema, state);
        if (fault) faults.push(`${what} ${fault}: ${JSON.stringify(value)}`);
      };
      for (const { move } of movesIn(last)) inspect('A move', move, moveSchema);
      const viewers = viewersOf(play);
      for (const viewer of viewers) inspect('A view', play.view(viewer), dealing?.view);
      for (const event of new Set(viewers.flatMap((viewer) => play.events(viewer))))
        inspect('An event', event, dealing?.event);
    }
    expect(faults[0]).toBeUndefined();
  }
}
