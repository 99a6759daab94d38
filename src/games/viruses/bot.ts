import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at } from '../../engine/lists';
import { waysToStart } from './joining';
import { countOf } from './life';
import { OPENING_MOVES } from './limits';
import { searchedOrder } from './lookahead';
import type { Move, Order, View, Viruses } from './shapes';
import { allowed, type Sight, weighedOrder } from './weighing';

const EASY: Sight = { generations: 1, squares: 12 };
const MEDIUM: Sight = { generations: 3, squares: 300 };

function anyOrder(view: View, seat: Seat, chosen: Order[], { random, pick }: Random): Order {
  const { left, top, width, height } = view.area;
  // The two outer rings are always empty, so this ends soon.
  for (;;) {
    const orders = allowed(view, seat, { x: left + random(width), y: top + random(height) }, chosen);
    if (orders.length > 0) return pick(orders);
  }
}

/** Three opening moves are worth a virus of about this many cells. */
const FRESH_START = 4;

function chooseStart(view: View, seat: Seat): Move {
  const size = (move: Move): number => (move.type === 'adopt' ? countOf(view.cells, move.seat) : FRESH_START);
  return waysToStart(view, seat).reduce((best, move) => (size(move) > size(best) ? move : best));
}

export const bot: Bot<Viruses> = (view, level, random, _notes, effort) => {
  const seat = view.viewer;
  if (seat === null) return { type: 'pass' };
  const { status, opening } = at(view.carriers, seat);
  if (status === 'choosing')
    return level === 'random' ? random.pick(waysToStart(view, seat)) : chooseStart(view, seat);

  const orders: Order[] = [];
  const choose = {
    random: () => anyOrder(view, seat, orders, random),
    easy: () => weighedOrder(view, seat, orders, EASY, random),
    medium: () => weighedOrder(view, seat, orders, MEDIUM, random),
    hard: () => searchedOrder(view, seat, orders, random, effort),
  };
  while (orders.length < (opening ? OPENING_MOVES : 1)) {
    const order = choose[level]();
    if (!order) break;
    orders.push(order);
  }
  return orders.length > 0 ? { type: 'orders', orders } : { type: 'pass' };
};
