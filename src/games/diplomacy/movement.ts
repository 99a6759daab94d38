import { Battle } from './battle';
import { type Advance, type Force, muster, seasOf } from './forces';
import type { Order, OrdersByPower, Reason, Result } from './orders';
import type { Dislodged, Position, Unit } from './position';
import { neighboursOf, type Province, provinceOf } from './provinces';
import { chainOf } from './seas';
import { standingOrders } from './standing-orders';
import { surveyOf } from './survey';

/** A battle, with the moves that came through it. */
interface Field {
  battle: Battle;
  won: ReadonlySet<Advance>;
}

function dislodgerOf({ won }: Field, { move, attacks }: Force): Advance | undefined {
  return move && won.has(move) ? undefined : attacks.find((attack) => won.has(attack));
}

function whyStranded(field: Field, move: Advance): Reason | null {
  const passage = field.battle.passageOf(move);
  if (passage === 'clear') return null;
  if (passage === 'paradox') return { code: 'paradox' };
  const route = chainOf(move.force.province, move.target, seasOf(move.carriers));
  const lost = move.carriers.find((fleet) => route?.includes(fleet.province) && dislodgerOf(field, fleet));
  return lost ? { code: 'convoyBroken', at: lost.province } : { code: 'noConvoy' };
}

function whyStopped({ battle }: Field, move: Advance): Reason | null {
  const { force } = move;
  const stayer = battle.stayerAgainst(move);
  const strength = battle.strength(force);
  if (stayer?.unit.power === force.unit.power) return { code: 'ownUnit', by: stayer.unit };
  if (stayer && strength <= battle.resistance(stayer, move)) return { code: 'repelled', by: stayer.unit };
  const [rival] = move.contenders
    .filter((other) => other !== move && battle.prevention(other) >= strength)
    .sort((a, b) => battle.prevention(b) - battle.prevention(a));
  if (rival) return { code: 'bounced', by: rival.force.unit };
  // It was strong enough, but only with the support of the defender's own power.
  return stayer ? { code: 'ownUnit', by: stayer.unit } : null;
}

function reasonFor(field: Field, force: Force): Reason | null {
  const { order, move, helps } = force;
  if (move) return field.won.has(move) ? null : (whyStranded(field, move) ?? whyStopped(field, move));
  if (order.type === 'hold') return force.unordered ? { code: 'unordered' } : null;
  if (order.type === 'convoy' && helps?.move) {
    const { move: crossing } = helps;
    if (crossing.bySea) return whyStranded(field, crossing);
  }
  if (order.type === 'convoy' || !helps) return { code: 'unmatched' };
  const cutter = field.battle.cutterOf(force);
  return cutter ? { code: 'supportCut', by: cutter.force.unit } : null;
}

function resultOf(field: Field, force: Force): Result {
  const reason = reasonFor(field, force);
  const dislodgedBy = dislodgerOf(field, force)?.force.unit ?? null;
  const { order: given, move } = force;
  const order: Order = given.type === 'move' && move ? { ...given, via: move.bySea } : given;
  const succeeded = !dislodgedBy && (!reason || force.unordered);
  return { power: force.unit.power, order, succeeded, reason, dislodgedBy };
}

/** Where nobody may retreat: the provinces that are occupied, or were left empty by a standoff. */
function closedProvinces({ battle }: Field, forces: readonly Force[], units: readonly Unit[]): Set<Province> {
  const closed = new Set(units.map(({ at }) => provinceOf(at)));
  for (const { move } of forces) if (move && battle.prevention(move) > 0) closed.add(move.target);
  return closed;
}

/** Plays a movement phase. `dislodged` includes those that have nowhere to go. */
export function resolveMovement(
  position: Position,
  orders: OrdersByPower,
): { units: Unit[]; dislodged: Dislodged[]; results: Result[] } {
  const forces = muster(surveyOf(position), standingOrders(position, orders));
  const battle = new Battle(forces);
  const won = new Set<Advance>();
  for (const { move } of forces) if (move && battle.succeeds(move)) won.add(move);
  const field = { battle, won };

  const units: Unit[] = [];
  const beaten: { unit: Unit; by: Advance }[] = [];
  for (const force of forces) {
    const { unit, move } = force;
    const by = dislodgerOf(field, force);
    if (by) beaten.push({ unit, by });
    else units.push(move && won.has(move) ? { power: unit.power, kind: unit.kind, at: move.to } : unit);
  }

  let closed: Set<Province> | undefined;
  const dislodged = beaten.map(({ unit, by }): Dislodged => {
    const barred = (closed ??= closedProvinces(field, forces, units));
    // An attacker that came by sea does not bar the way to where it came from (DATC 4.A.5).
    const isOpen = (province: Province): boolean =>
      !barred.has(province) && (by.bySea || province !== by.force.province);
    return { ...unit, retreats: neighboursOf(unit.kind, unit.at).filter((to) => isOpen(provinceOf(to))) };
  });
  return { units, dislodged, results: forces.map((force) => resultOf(field, force)) };
}
