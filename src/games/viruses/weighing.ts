// The rule of thumb: try each order as if nobody else moved, and see who leads in the next few generations.
import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, sum } from '../../engine/lists';
import { sameSquare, type Square, squaresIn } from '../../equipment/grid';
import { seatsThatAre } from './joining';
import { OPENING_MOVES } from './limits';
import { afterOrders, ordersAt } from './orders';
import { Outlook } from './outlook';
import type { Order, View } from './shapes';

/** Everyone else moves too, so each later generation is a less certain guide. */
const DISCOUNT = 0.75;
/** What the point is worth, and what a cell is worth apart from the lead, both in cells of lead. */
const POINT = 2;
const OWN_CELL = 0.5;

/** How many generations a bot looks ahead, and at how many squares. */
export interface Sight {
  generations: number;
  squares: number;
}

export const rivalsOf = (view: View, seat: Seat): Seat[] =>
  seatsThatAre(view, 'playing').filter((other) => other !== seat);

export function worthOf(counts: number[][], seat: Seat, rivals: Seat[]): number {
  let weight = 1;
  let worth = 0;
  for (const cells of counts) {
    const own = at(cells, seat);
    const lead = own - rivals.reduce((most, rival) => Math.max(most, at(cells, rival)), 0);
    worth += weight * (lead + POINT * Math.sign(lead) + OWN_CELL * own);
    weight *= DISCOUNT;
  }
  return worth;
}

/** The orders open to a seat at one square, given those that it has already chosen this turn. */
export function allowed(view: View, seat: Seat, square: Order['square'], chosen: Order[]): Order[] {
  if (chosen.some((order) => sameSquare(order.square, square))) return [];
  const { opening } = at(view.carriers, seat);
  return ordersAt(view, seat, square).filter(({ kind }) => !opening || kind === 'place' || kind === 'infect');
}

/** The grid after the orders that the seat has already chosen this turn, and the squares that are worth a look. */
export function survey(
  view: View,
  seat: Seat,
  chosen: Order[],
  sight: Sight,
  random: Random,
): { outlook: Outlook; squares: Square[] } {
  const cells = afterOrders(
    view.cells,
    chosen.map((order) => ({ seat, order, conflict: false })),
  );
  const outlook = new Outlook(cells, view.area, view.carriers.length, sight.generations);
  const near = squaresIn(view.area).filter((square) => outlook.isNearLife(square));
  return { outlook, squares: random.shuffle(near).slice(0, sight.squares) };
}

/** The orders that do the seat more good than a pass, best first. */
export function gainful(view: View, seat: Seat, orders: Order[], outlook: Outlook): Order[] {
  const rivals = rivalsOf(view, seat);
  const idle = worthOf(outlook.countsAfter([]), seat, rivals);
  return orders
    .map((order) => ({ order, worth: worthOf(outlook.countsAfter([{ seat, order }]), seat, rivals) }))
    .filter(({ worth }) => worth > idle)
    .sort((first, second) => second.worth - first.worth)
    .map(({ order }) => order);
}

/** The best squares are best for everyone, and moves that meet there cancel out, so a crowd spreads its bets. */
export function betsOf(view: View, seat: Seat): number {
  return 1 + sum(rivalsOf(view, seat).map((rival) => (at(view.carriers, rival).opening ? OPENING_MOVES : 1)));
}

export function weighedOrder(
  view: View,
  seat: Seat,
  chosen: Order[],
  sight: Sight,
  random: Random,
): Order | undefined {
  const { outlook, squares } = survey(view, seat, chosen, sight, random);
  const orders = squares.flatMap((square) => allowed(view, seat, square, chosen));
  const shortlist = gainful(view, seat, orders, outlook).slice(0, betsOf(view, seat));
  return shortlist.length > 0 ? random.pick(shortlist) : undefined;
}
