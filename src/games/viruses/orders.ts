import type { Refusal, Seat } from '../../engine/game';
import { allNeighbours, contains, inReadingOrder, sameSquare, type Square } from '../../equipment/grid';
import { cellAt } from './life';
import { OPENING_MOVES } from './limits';
import type { Cell, Cells, JudgedOrder, Order, State, Viruses } from './shapes';

type Objection = Refusal<Viruses['refusal']> | undefined;
type Position = Pick<State, 'cells' | 'area'>;

/** Where an order has its effect. */
export function targetOf(order: Order): Square {
  return order.kind === 'step' ? order.to : order.square;
}

/** 5: the five moves, each judged against the grid as it was when the turn began. */
export function checkOrder({ cells, area }: Position, seat: Seat, order: Order): Objection {
  if (!contains(area, order.square) || !contains(area, targetOf(order))) return { code: 'outsideArea' };
  const cell = cellAt(cells, order.square);
  if (order.kind === 'place') return cell ? { code: 'notEmpty' } : undefined;
  if (order.kind === 'infect') return cell?.virus === null ? undefined : { code: 'notClean' };
  if (cell?.virus !== seat) return { code: 'notYours' };
  if (order.kind !== 'step') return undefined;
  if (!allNeighbours(order.square).some((near) => sameSquare(near, order.to))) return { code: 'tooFar' };
  return cellAt(cells, order.to) ? { code: 'notEmpty' } : undefined;
}

/** 4 and 10: one move, or in an opening up to three that place or infect. */
export function checkOrders(position: Position, seat: Seat, opening: boolean, orders: Order[]): Objection {
  if (orders.length > (opening ? OPENING_MOVES : 1)) return { code: 'oneMove' };
  for (const [index, order] of orders.entries()) {
    if (opening && order.kind !== 'place' && order.kind !== 'infect') return { code: 'openingKinds' };
    const objection = checkOrder(position, seat, order);
    if (objection) return objection;
    if (orders.slice(0, index).some(({ square }) => sameSquare(square, order.square))) {
      return { code: 'squareTwice' };
    }
  }
  return undefined;
}

/** Every move that a seat could make with one square: for a cell of their own, there are several. */
export function ordersAt({ cells, area }: Position, seat: Seat, square: Square): Order[] {
  const cell = cellAt(cells, square);
  if (!cell) return [{ kind: 'place', square }];
  if (cell.virus === null) return [{ kind: 'infect', square }];
  if (cell.virus !== seat) return [];
  const steps = allNeighbours(square, area)
    .filter((to) => !cellAt(cells, to))
    .map((to): Order => ({ kind: 'step', square, to }));
  return [{ kind: 'destroy', square }, { kind: 'uninfect', square }, ...steps];
}

/** 5: two moves conflict if they fill the same square or infect the same cell. Valid ones share a target no other way. */
export function judge(given: readonly { seat: Seat; order: Order }[]): JudgedOrder[] {
  return given.map((one) => ({
    ...one,
    conflict: given.some((other) => other !== one && sameSquare(targetOf(other.order), targetOf(one.order))),
  }));
}

/** What an order leaves on its target. */
export function leftBy(order: Order, seat: Seat): Cell | undefined {
  if (order.kind === 'destroy') return undefined;
  const { x, y } = targetOf(order);
  return { x, y, virus: order.kind === 'uninfect' ? null : seat };
}

/** 6: the grid after all the moves that conflict with no other. */
export function afterOrders(cells: Cells, orders: readonly JudgedOrder[]): Cell[] {
  const standing = orders.filter(({ conflict }) => !conflict);
  const untouched = cells.filter((cell) => !standing.some(({ order }) => sameSquare(order.square, cell)));
  const made = standing.flatMap(({ seat, order }) => leftBy(order, seat) ?? []);
  return [...untouched, ...made].sort(inReadingOrder);
}

export function copyOrder(order: Order): Order {
  const square = { ...order.square };
  return order.kind === 'step' ? { kind: 'step', square, to: { ...order.to } } : { kind: order.kind, square };
}
