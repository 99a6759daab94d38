// Ties the orders of a movement phase to one another: who attacks, supports and carries whom.
import { pieceOf } from './interpret';
import type { Order } from './orders';
import type { Unit } from './position';
import { type Place, type Province, provinceOf } from './provinces';
import { chainOf, seaBit, type Seas } from './seas';
import { stepsInto, type Survey } from './survey';

/** A unit under orders. */
export interface Force {
  unit: Unit;
  province: Province;
  order: Order;
  /** Whether it holds only for want of a legal order. */
  unordered: boolean;
  move: Advance | undefined;
  /** The moves into its province. */
  attacks: readonly Advance[];
  /** Those who support what it really does, be that moving or staying. */
  supporters: Force[];
  /** The unit that it supports or convoys, if that one's order matches. */
  helps: Force | undefined;
}

export interface Advance {
  force: Force;
  to: Place;
  target: Province;
  /** The unit that starts in the target. */
  defender: Force | undefined;
  /** Every move into the target, this one too. */
  contenders: readonly Advance[];
  bySea: boolean;
  /** The fleets ordered to convoy it. */
  carriers: Force[];
}

const NO_ATTACKS: readonly Advance[] = [];

export const seasOf = (fleets: readonly Force[]): Seas =>
  fleets.reduce((seas, { province }) => seas | seaBit(province), 0);

function linkMoves(forces: ReadonlyMap<Province, Force>): void {
  const movesInto = new Map<Province, Advance[]>();
  for (const force of forces.values()) {
    if (force.order.type !== 'move') continue;
    const { to, via } = force.order;
    const target = provinceOf(to);
    const defender = forces.get(target);
    const contenders = movesInto.get(target) ?? [];
    force.move = { force, to, target, defender, contenders, bySea: via, carriers: [] };
    contenders.push(force.move);
    movesInto.set(target, contenders);
    if (defender) defender.attacks = contenders;
  }
}

function linkHelp(force: Force, forces: ReadonlyMap<Province, Force>): void {
  const { order } = force;
  if (order.type !== 'support' && order.type !== 'convoy') return;
  const other = forces.get(provinceOf(order.other.at));
  if (!other) return;
  const { move } = other;
  const matches = move ? order.to === move.to || order.to === move.target : order.to === null;
  if (!matches) return;
  force.helps = other;
  if (order.type === 'support') other.supporters.push(force);
  else move?.carriers.push(force);
}

/** An army that could walk goes by sea only if its own power wants that, and a whole convoy is ordered (DATC 4.A.3). */
function goesBySea({ force, target, carriers, bySea: asked }: Advance): boolean {
  if (asked && stepsInto(force.unit, target).length === 0) return true;
  const intended = asked || carriers.some(({ unit }) => unit.power === force.unit.power);
  return intended && chainOf(force.province, target, seasOf(carriers)) !== undefined;
}

export function muster(survey: Survey, orders: ReadonlyMap<Place, Order>): Force[] {
  const forces = new Map<Province, Force>();
  for (const unit of survey.units) {
    const order = orders.get(unit.at);
    const province = provinceOf(unit.at);
    forces.set(province, {
      unit,
      province,
      order: order ?? { type: 'hold', unit: pieceOf(unit) },
      unordered: !order,
      move: undefined,
      attacks: NO_ATTACKS,
      supporters: [],
      helps: undefined,
    });
  }
  linkMoves(forces);
  for (const force of forces.values()) linkHelp(force, forces);
  for (const { move } of forces.values()) if (move) move.bySea = goesBySea(move);
  return [...forces.values()];
}
