import * as v from 'valibot';
import { expect } from 'vitest';
import { type Random, seededChance } from '../../src/engine/chance';
import { promptFor } from '../../src/engine/play';
import { samplePositions } from './matches';
import { fork, movesIn, take } from './steps';
import type { Subject } from './subject';

const POSITIONS = 40;
const TRIES = 12;
const NUMBERS = [-1, 0, 1, 2, 7, 99, 0.5, 1e9, 2 ** 53];
const TEXTS = ['', ' ', 'a', 'z9', '__proto__', 'constructor', '-999,999', '😀', 'x'.repeat(300)];

/** A move with one part changed, at any depth. */
function bent(value: unknown, random: Random): unknown {
  if (typeof value === 'number') return random.pick(NUMBERS);
  if (typeof value === 'string') return random.pick(TEXTS);
  if (typeof value !== 'object' || value === null) return random.pick([!value, null, 0]);
  const keys = Object.keys(value).filter((key) => key !== 'type');
  if (keys.length === 0) return value;
  const key = random.pick(keys);
  if (!Array.isArray(value)) return { ...value, [key]: bent(value[key], random) };
  return random.pick([
    [],
    value.slice(1),
    [...value, value[key]],
    value.with(+key, bent(value[key], random)),
  ]);
}

/** A peer can send anything that passes the schema, and an exception on every device would wedge the table. */
export function survivesHostileMoves(subject: Subject): void {
  const { rules, notation } = subject;
  const random = seededChance(0);
  const positions = samplePositions(subject);
  const made = positions.flatMap(({ step }) => movesIn(step).slice(0, 2));
  const faults: string[] = [];
  for (const { play, step } of positions
    .filter(({ play }) => !play.betweenHands && !play.stirring)
    .slice(0, POSITIONS)) {
    for (let tries = 0; tries < TRIES; tries++) {
      const own = movesIn(step);
      const model = random.pick(own.length > 0 && tries % 2 === 0 ? own : made);
      const parsed = v.safeParse(rules.move, tries % 4 === 1 ? model.move : bent(model.move, random));
      if (!parsed.success) continue;
      const answer = {
        seat: tries % 2 === 0 ? model.seat : random.pick(play.prompts).seat,
        move: parsed.output,
      };
      try {
        if (play.refusal(answer.seat, answer.move)) continue;
        const { id, sealed } = promptFor(play.prompts, answer.seat, answer.move);
        const after = fork(play);
        take(
          after,
          sealed
            ? { type: 'resolve', prompt: id, moves: [answer], seed: 0 }
            : { type: 'move', ...answer, seed: 0 },
        );
        notation.format(answer.move);
        for (const viewer of [answer.seat, null])
          v.parse(rules.dealing?.view ?? v.unknown(), after.view(viewer));
      } catch (error) {
        faults.push(`${JSON.stringify(answer).slice(0, 200)}: ${String(error)}`);
      }
    }
  }
  expect(faults).toEqual([]);
}
