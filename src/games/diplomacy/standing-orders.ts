import { interpret } from './interpret';
import { formatOrder } from './order-text';
import type { Order, OrdersByPower } from './orders';
import type { Position } from './position';
import { type Place, POWERS } from './provinces';

/** Each unit's legal order, by where it stands. A unit that was given two different ones has none (DATC 4.D.3). */
export function standingOrders(position: Position, orders: OrdersByPower): Map<Place, Order> {
  const standing = new Map<Place, Order>();
  const confused: Place[] = [];
  for (const power of POWERS) {
    for (const given of orders[power] ?? []) {
      const order = interpret(position, power, given);
      if (typeof order === 'string') continue;
      const earlier = standing.get(order.unit.at);
      if (earlier && formatOrder(earlier) !== formatOrder(order)) confused.push(order.unit.at);
      standing.set(order.unit.at, order);
    }
  }
  for (const place of confused) standing.delete(place);
  return standing;
}
