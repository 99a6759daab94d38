import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { expect } from 'vitest';
import type { Schema } from '../../src/engine/game';
import { playMatches, replay } from './matches';
import { movesIn, viewersOf } from './steps';
import type { Subject } from './subject';

/** Whether it would come through JSON, storage and the wire as it is. */
function isPlain(value: unknown): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (Array.isArray(value)) return Array.from(value).every(isPlain);
  return (
    typeof value === 'object' &&
    Object.getPrototypeOf(value) === Object.prototype &&
    Object.values(value).every(isPlain)
  );
}

function objectsIn(value: unknown, found = new Set<object>()): Set<object> {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  // What is frozen can be shared safely, though what it holds may not be.
  if (!Object.isFrozen(value)) found.add(value);
  const parts: unknown[] = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  for (const part of parts) objectsIn(part, found);
  return found;
}

function faultIn(
  value: unknown,
  schema: Schema<unknown> | undefined,
  state: Set<object>,
): string | undefined {
  if (!isPlain(value)) return 'is not plain data';
  if ([...objectsIn(value)].some((part) => state.has(part))) return 'shares an object with the state';
  if (!schema) return undefined;
  const parsed = v.safeParse(schema, value);
  if (!parsed.success) return `fails its schema: ${v.summarize(parsed.issues)}`;
  return isDeepStrictEqual(parsed.output, value) ? undefined : 'is changed by its schema';
}

export function sendsPlainData(subject: Subject): void {
  const { move: moveSchema, dealing } = subject.rules;
  for (const match of playMatches(subject)) {
    const faults: string[] = [];
    for (const { play, last } of replay(subject, match)) {
      const state = objectsIn(play.state);
      const inspect = (what: string, value: unknown, schema: Schema<unknown> | undefined): void => {
        const fault = faultIn(value, schema, state);
        if (fault) faults.push(`${what} ${fault}: ${JSON.stringify(value)}`);
      };
      for (const { move } of movesIn(last)) inspect('A move', move, moveSchema);
      for (const viewer of viewersOf(play)) {
        inspect('A view', play.view(viewer), dealing?.view);
        for (const event of play.events(viewer)) inspect('An event', event, dealing?.event);
      }
    }
    expect(faults[0]).toBeUndefined();
  }
}
