import { buildSites, interpret, pieceOf } from './interpret';
import { PROVINCE_NAMES } from './names';
import type { Order, OrdersByPower, Result } from './orders';
import { centresOf, type Position, type Unit } from './position';
import {
  berthsOf,
  HOME_CENTRES,
  neighboursOf,
  type Place,
  type Power,
  POWERS,
  provinceOf,
} from './provinces';
import { byPlace, surveyOf } from './survey';

/** How many units a power can build now, given its empty home centres, or minus the number that it must remove. */
export function adjustmentOf(position: Position, power: Power): number {
  if (position.phase.kind !== 'adjustment') return 0;
  const units = surveyOf(position).units.filter((unit) => unit.power === power);
  const surplus = centresOf(position, power).length - units.length;
  return surplus > 0 ? Math.min(surplus, buildSites(position, power).length) : surplus;
}

/** For an army each sea counts as one step, with or without a fleet in it (DATC 4.D.8). */
function stepsByLandOrSea(province: Place): Place[] {
  const afloat = berthsOf(province).flatMap((berth) => neighboursOf('F', berth));
  return [...neighboursOf('A', province), ...afloat.map(provinceOf)];
}

/** The moves to the nearest home centre, whoever owns it now. */
function distanceFromHome({ power, kind, at }: Unit): number {
  const distances = new Map([[at, 0]]);
  for (const [place, distance] of distances) {
    if (HOME_CENTRES[power].includes(provinceOf(place))) return distance;
    for (const next of kind === 'F' ? neighboursOf('F', place) : stepsByLandOrSea(place))
      if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return Infinity;
}

/** The order of removal in civil disorder: farthest from home, then fleets, then by the province's name. */
function removalOrder(units: readonly Unit[]): Unit[] {
  const nameOf = ({ at }: Unit): string => PROVINCE_NAMES[provinceOf(at)] ?? at;
  return units.toSorted(
    (a, b) =>
      distanceFromHome(b) - distanceFromHome(a) ||
      Number(b.kind === 'F') - Number(a.kind === 'F') ||
      (nameOf(a) < nameOf(b) ? -1 : 1),
  );
}

/** Of too many orders, or of two for one province, the first count (DATC 4.D.4 to 4.D.6). */
function acceptedOrders(position: Position, power: Power, orders: readonly Order[], due: number): Order[] {
  const accepted = new Map<Place, Order>();
  for (const given of orders) {
    const order = interpret(position, power, given);
    if (typeof order === 'string' || order.type !== (due > 0 ? 'build' : 'disband')) continue;
    const province = provinceOf(order.unit.at);
    if (accepted.size < Math.abs(due) && !accepted.has(province)) accepted.set(province, order);
  }
  return [...accepted.values()];
}

function adjust(position: Position, power: Power, orders: readonly Order[]): Result[] {
  const due = adjustmentOf(position, power);
  const accepted = acceptedOrders(position, power, orders, due);
  const done = { power, succeeded: true, dislodgedBy: null };
  const results = accepted.map((order): Result => ({ ...done, order, reason: null }));
  const owed = -due - accepted.length;
  if (owed > 0) {
    const left = position.units.filter(
      (unit) => unit.power === power && !accepted.some((order) => order.unit.at === unit.at),
    );
    for (const unit of removalOrder(left).slice(0, owed))
      results.push({
        ...done,
        order: { type: 'disband', unit: pieceOf(unit) },
        reason: { code: 'unordered' },
      });
  }
  return results.sort((a, b) => byPlace(a.order.unit, b.order.unit));
}

/** Plays a winter. Builds that are not ordered are waived. */
export function resolveAdjustments(
  position: Position,
  orders: OrdersByPower,
): { units: Unit[]; results: Result[] } {
  const results = POWERS.flatMap((power) => adjust(position, power, orders[power] ?? []));
  const kept = position.units.filter(({ at }) => !results.some(({ order }) => order.unit.at === at));
  const built = results.flatMap(({ power, order: { type, unit } }) =>
    type === 'build' && unit.kind ? [{ power, kind: unit.kind, at: unit.at }] : [],
  );
  return { units: [...kept, ...built].sort(byPlace), results };
}
