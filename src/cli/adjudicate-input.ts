// Reads one line of the `adjudicate` command into a position and its orders.
import * as v from 'valibot';
import { powerNamed } from '../games/diplomacy/names';
import { parseOrders, parsePiece } from '../games/diplomacy/order-text';
import type { Order, OrdersByPower } from '../games/diplomacy/orders';
import { openingPosition, phaseNamed, phaseNumber } from '../games/diplomacy/position';
import type { Dislodged, Phase, Position, Unit } from '../games/diplomacy/position';
import { CENTRES, neighboursOf, type Power, type Province, provinceOf } from '../games/diplomacy/provinces';
import { text } from './text/en';

export interface Problem {
  position: Position;
  /** In the order of play. */
  named: { phase: Phase; orders: OrdersByPower }[];
}

/** A fault in the line, already worded for the person who wrote it. */
export class BadProblem extends Error {}

const { adjudication: faults } = text;

/** Unlike valibot's own records, this does not take an array for one. */
const recordOf = <Schema extends v.GenericSchema>(
  value: Schema,
): v.GenericSchema<unknown, Record<string, v.InferOutput<Schema>>> =>
  v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input)),
    v.record(v.string(), value),
  );

const listsSchema = recordOf(v.array(v.string()));
const problemSchema = v.object({
  phase: v.string(),
  units: listsSchema,
  dislodged: v.nullish(listsSchema, {}),
  centers: v.nullish(listsSchema),
  orders: v.nullish(recordOf(recordOf(v.nullable(v.array(v.unknown())))), {}),
});

function readPhase(code: string): Phase {
  const phase = phaseNamed(code);
  if (!phase) throw new BadProblem(faults.badPhase(code));
  return phase;
}

function byPower<Item>(lists: Record<string, Item[] | null>): [Power, Item][] {
  return Object.entries(lists).flatMap(([name, items]) => {
    const power = powerNamed(name);
    if (!power) throw new BadProblem(faults.unknownPower(name));
    return (items ?? []).map((item): [Power, Item] => [power, item]);
  });
}

function readUnits(lists: Record<string, string[]>): Unit[] {
  const taken = new Set<Province>();
  return byPower(lists).map(([power, typed]) => {
    const piece = parsePiece(typed);
    if (!piece?.kind) throw new BadProblem(faults.badUnit(typed));
    const province = provinceOf(piece.at);
    const at = piece.kind === 'A' ? province : piece.at;
    if (neighboursOf(piece.kind, at).length === 0) throw new BadProblem(faults.cannotStand(typed));
    if (taken.has(province)) throw new BadProblem(faults.sharedProvince(province));
    taken.add(province);
    return { power, kind: piece.kind, at };
  });
}

function readOwners(lists: Record<string, string[]>): Position['owners'] {
  const owners: Partial<Record<Province, Power>> = {};
  for (const [power, typed] of byPower(lists)) {
    const centre = provinceOf(parsePiece(typed)?.at ?? '');
    if (!CENTRES.includes(centre)) throw new BadProblem(faults.notACentre(typed));
    if ((owners[centre] ?? power) !== power) throw new BadProblem(faults.sharedCentre(centre));
    owners[centre] = power;
  }
  return owners;
}

/** What can't be read is ignored, like an illegal order. */
function readOrders(lists: Record<string, unknown[] | null>): OrdersByPower {
  const orders: Partial<Record<Power, Order[]>> = {};
  for (const [power, typed] of byPower(lists)) {
    const read = typeof typed === 'string' ? parseOrders(typed) : undefined;
    if (read && 'orders' in read) (orders[power] ??= []).push(...read.orders);
  }
  return orders;
}

/** The line does not say where attacks came from or what bounced, so any empty neighbour is open. */
function withRetreats(unit: Unit, units: readonly Unit[]): Dislodged {
  const isEmpty = (place: string): boolean => units.every(({ at }) => provinceOf(at) !== provinceOf(place));
  return { ...unit, retreats: neighboursOf(unit.kind, unit.at).filter(isEmpty) };
}

export function readProblem(json: unknown): Problem {
  const parsed = v.safeParse(problemSchema, json);
  if (!parsed.success) throw new BadProblem(faults.badField(v.getDotPath(parsed.issues[0])));
  const input = parsed.output;

  const phase = readPhase(input.phase);
  const units = readUnits(input.units);
  const dislodged = readUnits(input.dislodged).map((unit) => withRetreats(unit, units));
  if (dislodged.length > 0 && phase.kind !== 'retreat') throw new BadProblem(faults.dislodgedOutOfPhase);
  const owners = input.centers ? readOwners(input.centers) : openingPosition().owners;

  const named = new Map<number, Problem['named'][number]>();
  for (const [code, lists] of Object.entries(input.orders)) {
    const later = readPhase(code);
    if (phaseNumber(later) < phaseNumber(phase)) throw new BadProblem(faults.earlyPhase(code));
    if (named.has(phaseNumber(later))) throw new BadProblem(faults.repeatedPhase(code));
    named.set(phaseNumber(later), { phase: later, orders: readOrders(lists) });
  }
  const inOrder = [...named].sort(([a], [b]) => a - b).map(([, entry]) => entry);
  return { position: { phase, units, dislodged, owners }, named: inOrder };
}
