import { convoyRoute } from '../legal';
import type { Order } from '../orders';
import type { Position, Unit } from '../position';
import { neighboursOf, provinceOf, type Power, type Province } from '../provinces';
import { merged, postOf } from './duty';

type Move = Extract<Order, { type: 'move' }>;

export function goesBySea(order: Order): order is Move {
  if (order.type !== 'move' || order.unit.kind !== 'A') return false;
  return order.via || !neighboursOf('A', order.unit.at).includes(order.to);
}

const carries = (order: Order, move: Move): boolean =>
  order.type === 'convoy' && order.other.at === move.unit.at && provinceOf(order.to) === move.to;

/** A route by the fleets that pass the first test that leaves one. */
function routeBy(position: Position, move: Move, tests: ((fleet: Unit) => boolean)[]): readonly Province[] {
  for (const test of tests) {
    const units = position.units.filter((unit) => unit.kind === 'A' || test(unit));
    const route = convoyRoute({ ...position, units }, move.unit.at, move.to);
    if (route?.length) return route;
  }
  return [];
}

/** The seas to draw an army's arrow through: those of the fleets ordered to carry it, where they suffice. */
export function routeOf(
  position: Position,
  order: Order,
  orders: readonly Order[],
): readonly Province[] | undefined {
  if (!goesBySea(order)) return undefined;
  const carriers = orders.filter((each) => carries(each, order)).map(postOf);
  return routeBy(position, order, [({ at }) => carriers.includes(at), () => true]);
}

export interface Shipment {
  orders: Order[];
  /** The power's fleets that are ordered to carry the army. */
  carriers: Province[];
  /** The other fleets on its route, which are foreign or have other orders. */
  missing: Province[];
}

/** Adds an order. An army's old convoy is called off, and idle fleets on its new route are told to carry it. */
export function withConvoy(
  position: Position,
  power: Power,
  draft: readonly Order[],
  order: Order,
): Shipment {
  const old = draft.find((each) => postOf(each) === postOf(order));
  const rest = draft.filter((each) => !(old && goesBySea(old) && carries(each, old)));
  if (!goesBySea(order)) return { orders: merged(rest, [order]), carriers: [], missing: [] };

  const busy = rest.filter((each) => !carries(each, order)).map(postOf);
  const free = (fleet: Unit): boolean => fleet.power === power && !busy.includes(fleet.at);
  const route = routeBy(position, order, [free, (fleet) => free(fleet) || fleet.power !== power, () => true]);
  const carriers = route.filter((sea) => position.units.some((fleet) => fleet.at === sea && free(fleet)));
  const convoys = carriers.map((at): Order => ({
    type: 'convoy',
    unit: { kind: 'F', at },
    other: order.unit,
    to: order.to,
  }));
  return {
    orders: merged(rest, [order, ...convoys]),
    carriers,
    missing: route.filter((sea) => !carriers.includes(sea)),
  };
}
