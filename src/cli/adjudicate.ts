import * as v from 'valibot';
import { adjudicate } from '../games/diplomacy/adjudicate';
import { centresOf, phaseCode, phaseNumber, type Position, type Unit } from '../games/diplomacy/position';
import { type Power, POWERS } from '../games/diplomacy/provinces';
import { BadProblem, type Problem, readProblem } from './adjudicate-input';
import type { Command } from './command';
import { jsonSchema, linesOf, readInput } from './input';
import { text } from './text/en';

type Lists = Record<string, string[]>;
type Entry = Record<'units' | 'dislodged' | 'centers', Lists>;

const listsOf = (list: (power: Power) => string[]): Lists =>
  Object.fromEntries(POWERS.map((power) => [power, list(power).sort()]));

const unitLists = (units: readonly Unit[]): Lists =>
  listsOf((power) => units.filter((unit) => unit.power === power).map(({ kind, at }) => `${kind} ${at}`));

function entryOf(position: Position): Entry {
  return {
    units: unitLists(position.units),
    dislodged: unitLists(position.dislodged),
    centers: listsOf((power) => centresOf(position, power)),
  };
}

function play({ position: start, named }: Problem): Record<string, Entry> {
  const entries: Record<string, Entry> = {};
  let position = start;
  for (const { phase, orders } of named.length > 0 ? named : [{ phase: start.phase, orders: {} }]) {
    while (phaseNumber(position.phase) <= phaseNumber(phase)) {
      const code = phaseCode(position.phase);
      position = adjudicate(position, code === phaseCode(phase) ? orders : {}).position;
      entries[code] = entryOf(position);
    }
    // The adjudicator passes over a phase in which there is nothing to do.
    entries[phaseCode(phase)] ??= entryOf(position);
  }
  return entries;
}

function answer(line: string): object {
  const json = v.safeParse(jsonSchema, line);
  if (!json.success) return { error: text.notJson };
  try {
    return play(readProblem(json.output));
  } catch (error) {
    return { error: error instanceof BadProblem ? error.message : text.crashed(String(error)) };
  }
}

export const adjudicateCommand: Command = {
  argument: 'FILE',
  async run({ argument }, output) {
    const content = await readInput(argument);
    const isOneLaidOut = v.is(v.pipe(jsonSchema, v.object({ phase: v.string() })), content);
    const lines = isOneLaidOut ? [content] : linesOf(content);
    if (lines.length === 0) output.say(text.adjudication.noPositions);
    for (const line of lines) output.result(answer(line));
    return 0;
  },
};
