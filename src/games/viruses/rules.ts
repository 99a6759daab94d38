// Viruses: Ackanomic rule 1250.16, by /dev/joe (Joseph DeVincentis). Numbers in comments are its clauses.
// Deviations: the table's pace replaces the three days of 4; a player may pass; an invalid move is refused at once,
// not dropped by 6; the game stops after 100 turns; and the limit of 20 counts everyone who has had a seat.
import * as v from 'valibot';
import type { Game, Prompt, Seat, SeatMove, Table } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { frozen } from '../../equipment/frozen';
import { formatSquare, inReadingOrder, parseSquares, squaresIn } from '../../equipment/grid';
import {
  admits,
  cure,
  dueForCure,
  join,
  mayStartFresh,
  onOffer,
  retire,
  seatsThatAre,
  setStatus,
  settleLatecomers,
  start,
  stillIn,
  waysToStart,
} from './joining';
import { activeArea, cleanBlock, countOf, nextGeneration } from './life';
import { FIRST_GENOCIDE, LAST_TURN, OPENING_MOVES, POINTS_TO_WIN, STAGE_MS } from './limits';
import { afterOrders, checkOrders, copyOrder, judge } from './orders';
import type { Carrier, Cell, Move, State, Viruses } from './shapes';

/** 1: twenty cells in ten by ten squares, or more of both for over ten players. The first drawn are infected. */
function scatterCells(table: Table<Viruses>): Cell[] {
  const players = Math.max(10, table.seats);
  const side = Math.ceil(Math.sqrt(10 * players));
  // Squares are drawn like cards, so that a scenario's `stock` can fix them.
  const free = squaresIn({ left: 1, top: 1, width: side, height: side }).map(formatSquare);
  return range(2 * players)
    .flatMap(() => parseSquares(table.draw(free)) ?? [])
    .map((square, index) => ({ ...square, virus: index < table.seats ? index : null }))
    .sort(inReadingOrder);
}

function highest(seats: Seat[], measure: (seat: Seat) => number): Seat[] {
  const most = Math.max(...seats.map(measure));
  return seats.filter((seat) => measure(seat) === most);
}

/** 8: a point for infecting more cells than any other player, and ten points win. */
function awardPoint(state: State): { leaders: Seat[]; most: number } {
  const leaders = highest(stillIn(state), (seat) => countOf(state.cells, seat));
  if (leaders.length === 1) {
    const scorer = at(state.carriers, at(leaders, 0));
    scorer.points++;
    if (scorer.points === POINTS_TO_WIN) state.ending = { winners: [...leaders], by: 'points' };
  }
  return { leaders, most: countOf(state.cells, at(leaders, 0)) };
}

/** 11: from turn 11, a player with no cells is out, unless nobody has any. A latecomer gets their opening first. */
function genocide(state: State): Seat[] {
  const hasCells = (seat: Seat): boolean => countOf(state.cells, seat) > 0;
  const players = seatsThatAre(state, 'playing');
  if (state.turn < FIRST_GENOCIDE || !players.some(hasCells)) return [];
  const eliminated = players.filter((seat) => !hasCells(seat) && !at(state.carriers, seat).opening);
  for (const seat of eliminated) setStatus(state, seat, 'eliminated');
  return eliminated;
}

/** 8: the last player left wins. If the last few go together, one of them is drawn by lot. */
function lookForSurvivor(state: State, table: Table<Viruses>): void {
  if (state.ending) return;
  const before = stillIn(state);
  settleLatecomers(state, table);
  const winners = stillIn(state);
  if (winners.length === 1) state.ending = { winners, by: 'survival' };
  if (winners.length === 0) state.ending = { winners: [table.pick(before)], by: 'lot' };
}

function winnersAtLimit(state: State): Seat[] {
  const mostPoints = highest(stillIn(state), (seat) => at(state.carriers, seat).points);
  return highest(mostPoints, (seat) => countOf(state.cells, seat));
}

/** 6 to 9: the moves, a generation, the new active area, the point, the win, and genocide, in that order. */
function resolveTurn(state: State, moves: SeatMove<Move>[], table: Table<Viruses>): void {
  const { turn, area } = state;
  const players = seatsThatAre(state, 'playing');
  const silent = players.filter((seat) => !moves.some((made) => made.seat === seat));
  for (const seat of players) {
    const carrier = at(state.carriers, seat);
    // Someone who arrived partway through the turn, and had no time to move, still has their first turn to come.
    carrier.opening &&= carrier.since === turn && silent.includes(seat);
  }

  const cured = dueForCure(state);
  for (const seat of cured) cure(state, seat);
  const orders = judge(
    moves
      .toSorted((first, second) => first.seat - second.seat)
      .flatMap(({ seat, move }) =>
        move.type === 'orders' ? move.orders.map((order) => ({ seat, order: copyOrder(order) })) : [],
      ),
  );
  const moved = afterOrders(state.cells, orders);

  const living = nextGeneration(moved);
  const reseeded = living.length === 0;
  state.cells = frozen(reseeded ? cleanBlock(area) : living);
  state.area = frozen(activeArea(state.cells));

  const point = awardPoint(state);
  const eliminated = state.ending ? [] : genocide(state);
  const news = frozen({ turn, orders, silent, cured, reseeded, ...point, eliminated });
  state.last = frozen({ ...news, moved, area });
  table.say({ type: 'turn', ...news }, 'everyone');

  lookForSurvivor(state, table);
  if (turn === LAST_TURN) state.ending ??= { winners: winnersAtLimit(state), by: 'limit' };
  if (!state.ending) state.turn++;
}

const coordinate = v.pipe(v.number(), v.safeInteger());
const square = v.object({ x: coordinate, y: coordinate });
const order = v.variant('kind', [
  v.object({ kind: v.picklist(['place', 'infect', 'destroy', 'uninfect']), square }),
  v.object({ kind: v.literal('step'), square, to: square }),
]);

export const rules: Game<Viruses> = {
  version: 1,
  options: {},
  move: v.variant('type', [
    v.object({
      type: v.literal('orders'),
      orders: v.pipe(v.array(order), v.minLength(1), v.maxLength(OPENING_MOVES)),
    }),
    v.object({ type: v.literal('pass') }),
    v.object({ type: v.literal('adopt'), seat: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
    v.object({ type: v.literal('fresh') }),
  ]),

  setup(table) {
    const cells = frozen(scatterCells(table));
    const carriers = range(table.seats).map((): Carrier => ({
      status: 'playing',
      since: 0,
      points: 0,
      opening: true,
    }));
    return { turn: 1, cells, area: frozen(activeArea(cells)), carriers, last: null, ending: null };
  },

  prompts: (state) => [
    ...seatsThatAre(state, 'playing').map((seat): Prompt => ({
      id: `turn-${state.turn}`,
      seat,
      sealed: 'first',
      clock: 'long',
    })),
    ...seatsThatAre(state, 'choosing').map((seat) => ({ id: `start-${seat}`, seat })),
  ],

  view: ({ turn, cells, area, carriers, last, ending }, viewer) => ({
    viewer,
    turn,
    cells,
    area,
    carriers: carriers.map((carrier) => ({ ...carrier })),
    last,
    ending: ending && { ...ending, winners: [...ending.winners] },
  }),

  // A turn's moves are too many to list.
  choices: (view) =>
    view.viewer !== null && !view.ending && at(view.carriers, view.viewer).status === 'choosing'
      ? waysToStart(view, view.viewer)
      : [],

  check(view, move) {
    if (view.viewer === null || view.ending) return { code: 'notPlaying' };
    const carrier = at(view.carriers, view.viewer);
    if (move.type === 'adopt' || move.type === 'fresh') {
      if (carrier.status !== 'choosing') return { code: 'notChoosing' };
      if (move.type === 'fresh') return mayStartFresh(carrier) ? undefined : { code: 'tooLateToStart' };
      return onOffer(view).includes(move.seat) ? undefined : { code: 'notOnOffer' };
    }
    if (carrier.status === 'choosing') return { code: 'chooseFirst' };
    if (carrier.status !== 'playing') return { code: 'notPlaying' };
    return move.type === 'pass' ? undefined : checkOrders(view, view.viewer, carrier.opening, move.orders);
  },

  apply(state, moves, table) {
    const choice = moves.find(({ move }) => move.type === 'adopt' || move.type === 'fresh');
    if (choice) {
      start(state, choice.seat, choice.move, table);
      lookForSurvivor(state, table);
    } else {
      resolveTurn(state, moves, table);
    }
  },

  on(state, happening, table) {
    if (happening.type === 'join') join(state, happening.seat, table);
    if (happening.type === 'leave') retire(state, happening.seat, table);
    // In a turn, running out of time is a pass, and the round's `apply` follows.
    if (happening.type === 'timeout' && at(state.carriers, happening.seat).status === 'choosing') {
      start(state, happening.seat, at(waysToStart(state, happening.seat), 0), table);
    }
    lookForSurvivor(state, table);
  },

  admits,
  scores: ({ carriers }) => carriers.map(({ points }) => points),
  outcome: ({ ending }) => (ending ? { winners: [...ending.winners] } : undefined),
  rewards: () => ({ referee: 10 }),
  linger: (events) => (events.some(({ type }) => type === 'turn') ? sum(Object.values(STAGE_MS)) : 0),
};
