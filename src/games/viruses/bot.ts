import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot, Level } from '../../engine/kit';
import { at, sum } from '../../engine/lists';
import { sameSquare, squaresIn } from '../../equipment/grid';
import { seatsThatAre, waysToStart } from './joining';
import { countOf } from './life';
import { OPENING_MOVES } from './limits';
import { afterOrders, ordersAt } from './orders';
import { Outlook } from './outlook';
import type { Move, Order, View, Viruses } from './shapes';

/** How many generations each level looks ahead, and at how many squares. */
const EFFORT: Record<Exclude<Level, 'random'>, { generations: number; squares: number }> = {
  easy: { generations: 1, squares: 12 },
  medium: { generations: 3, squares: 300 },
  hard: { generations: 3, squares: 300 },
};

/** Everyone else moves too, so each later generation is a less certain guide. */
const DISCOUNT = 0.75;
/** What the point is worth, and what a cell is worth apart from the lead, both in cells of lead. */
const POINT = 2;
const OWN_CELL = 0.5;

function worth(counts: number[][], seat: Seat, rivals: Seat[]): number {
  return sum(
    counts.map((cells, generation) => {
      const own = at(cells, seat);
      const lead = own - Math.max(0, ...rivals.map((rival) => at(cells, rival)));
      return (lead + POINT * Math.sign(lead) + OWN_CELL * own) * DISCOUNT ** generation;
    }),
  );
}

/** The orders open to a seat at one square, given those that it has already chosen this turn. */
function allowed(view: View, seat: Seat, square: Order['square'], chosen: Order[]): Order[] {
  if (chosen.some((order) => sameSquare(order.square, square))) return [];
  const { opening } = at(view.carriers, seat);
  return ordersAt(view, seat, square).filter(({ kind }) => !opening || kind === 'place' || kind === 'infect');
}

function anyOrder(view: View, seat: Seat, chosen: Order[], { random, pick }: Random): Order {
  const { left, top, width, height } = view.area;
  // The two outer rings are always empty, so this ends soon.
  for (;;) {
    const orders = allowed(view, seat, { x: left + random(width), y: top + random(height) }, chosen);
    if (orders.length > 0) return pick(orders);
  }
}

function bestOrder(
  view: View,
  seat: Seat,
  chosen: Order[],
  { generations, squares }: (typeof EFFORT)['easy'],
  random: Random,
): Order | undefined {
  const cells = afterOrders(
    view.cells,
    chosen.map((order) => ({ seat, order, conflict: false })),
  );
  const outlook = new Outlook(cells, view.area, view.carriers.length, generations);
  const rivals = seatsThatAre(view, 'playing').filter((other) => other !== seat);
  const candidates = random
    .shuffle(squaresIn(view.area).filter((square) => outlook.isNearLife(square)))
    .slice(0, squares)
    .flatMap((square) => allowed(view, seat, square, chosen));

  const idle = worth(outlook.countsAfter(seat), seat, rivals);
  const gains = candidates
    .map((order) => ({ order, value: worth(outlook.countsAfter(seat, order), seat, rivals) }))
    .filter(({ value }) => value > idle)
    .sort((first, second) => second.value - first.value);
  // The best squares are best for everyone, and moves that meet there cancel out, so a crowd spreads its bets.
  const rivalMoves = sum(rivals.map((rival) => (at(view.carriers, rival).opening ? OPENING_MOVES : 1)));
  const shortlist = gains.slice(0, 1 + rivalMoves);
  return shortlist.length > 0 ? random.pick(shortlist).order : undefined;
}

/** Three opening moves are worth a virus of about this many cells. */
const FRESH_START = 4;

function chooseStart(view: View, seat: Seat): Move {
  const size = (move: Move): number => (move.type === 'adopt' ? countOf(view.cells, move.seat) : FRESH_START);
  return waysToStart(view, seat).reduce((best, move) => (size(move) > size(best) ? move : best));
}

export const bot: Bot<Viruses> = (view, level, random) => {
  const seat = view.viewer;
  if (seat === null) return { type: 'pass' };
  const { status, opening } = at(view.carriers, seat);
  if (status === 'choosing')
    return level === 'random' ? random.pick(waysToStart(view, seat)) : chooseStart(view, seat);

  const orders: Order[] = [];
  while (orders.length < (opening ? OPENING_MOVES : 1)) {
    const order =
      level === 'random'
        ? anyOrder(view, seat, orders, random)
        : bestOrder(view, seat, orders, EFFORT[level], random);
    if (!order) break;
    orders.push(order);
  }
  return orders.length > 0 ? { type: 'orders', orders } : { type: 'pass' };
};
