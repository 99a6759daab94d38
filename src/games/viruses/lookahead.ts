// The hard bot tries its orders together with those that its strongest rivals are likely to give, to block or dodge them.
import { type Random, seededChance } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { drawWith, oddsFrom } from '../../equipment/search/odds';
import { type Chooser, mixedMove } from '../../equipment/search/simultaneous';
import { countOf } from './life';
import type { Outlook, SeatOrder } from './outlook';
import type { Order, View } from './shapes';
import { allowed, betsOf, gainful, rivalsOf, survey, worthOf } from './weighing';

const GENERATIONS = 3;
const SQUARES = 300;
/** The rivals whose orders are foreseen, and how many of each one's. */
const RIVALS = 2;
const RIVAL_ORDERS = 8;
const TRUST = 0.7;
/** Every order is tried against this many guesses at the rivals', and the best go on to the search. */
const GUESSES = 4;
const OWN_ORDERS = 12;
const PLAYOUTS = 1500;

interface Player extends Chooser {
  seat: Seat;
  /** Each move is one order, or none for a pass. */
  moves: SeatOrder[][];
}

function foresee(view: View, seat: Seat, orders: Order[], outlook: Outlook): Player {
  const best = gainful(view, seat, orders, outlook).slice(0, RIVAL_ORDERS);
  const moves = best.length > 0 ? best.map((order) => [{ seat, order }]) : [[]];
  const bets = betsOf(view, seat);
  return { seat, moves, habit: oddsFrom(moves.map((_, rank) => Number(rank < bets))), trust: TRUST };
}

/** The moves that do best against guesses at the rivals', best first. */
function shortlist(
  view: View,
  me: Seat,
  orders: Order[],
  guesses: SeatOrder[][],
  outlook: Outlook,
): SeatOrder[][] {
  const rivals = rivalsOf(view, me);
  return [[], ...orders.map((order) => [{ seat: me, order }])]
    .map((move) => ({
      move,
      worth: sum(guesses.map((guess) => worthOf(outlook.countsAfter([...move, ...guess]), me, rivals))),
    }))
    .sort((first, second) => second.worth - first.worth)
    .slice(0, OWN_ORDERS)
    .map(({ move }) => move);
}

/** The next order, after those already `chosen` this turn. Gives nothing for a pass. */
export function searchedOrder(
  view: View,
  me: Seat,
  chosen: Order[],
  random: Random,
  effort = 1,
): Order | undefined {
  const chance = seededChance(random.random(2 ** 32));
  const sight = { generations: GENERATIONS, squares: Math.ceil(SQUARES * effort) };
  const { outlook, squares } = survey(view, me, chosen, sight, chance);
  const ordersOf = (seat: Seat): Order[] => squares.flatMap((square) => allowed(view, seat, square, chosen));
  const strength = (seat: Seat): number => countOf(view.cells, seat) + at(view.carriers, seat).points;
  const rivals = rivalsOf(view, me)
    .sort((first, second) => strength(second) - strength(first))
    .slice(0, RIVALS)
    .map((seat) => foresee(view, seat, ordersOf(seat), outlook));

  const guesses = range(GUESSES).map(() =>
    rivals.flatMap(({ moves, habit }) => at(moves, drawWith(habit, chance))),
  );
  const moves = shortlist(view, me, ordersOf(me), guesses, outlook);
  const players = [
    { seat: me, moves, habit: moves.map((_, rank) => Number(rank === 0)), trust: 0 },
    ...rivals,
  ];
  const opponents = players.map(({ seat }) => rivalsOf(view, seat));

  // Life has no luck in it, so each meeting of moves is worked out once.
  const known = new Map<number, number[]>();
  function value(made: readonly number[], chooser: number): number {
    const key = made.reduce((number, move) => number * OWN_ORDERS + move, 0);
    let worths = known.get(key);
    if (!worths) {
      const counts = outlook.countsAfter(
        players.flatMap((player, index) => at(player.moves, at(made, index))),
      );
      known.set(
        key,
        (worths = players.map(({ seat }, index) => worthOf(counts, seat, at(opponents, index)))),
      );
    }
    return at(worths, chooser);
  }

  const round = { choosers: players, me: 0, sample: () => null, value, playouts: PLAYOUTS };
  return at(moves, mixedMove(round, chance, effort))[0]?.order;
}
