// Single Capture Go: Ackanomic rule 1250.13, by Guy Fawkes (Robert Shimmin). Numbers in comments are the steps of its part IV.
// Deviations: the table's pace replaces the three days, and three rounds with no change end the game on a count.
import * as v from 'valibot';
import type { Game, Seat, SeatMove, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { contains, inReadingOrder, sameSquare, squareBoard } from '../../equipment/grid';
import { singleHighest } from '../../equipment/numbers';
import { cellAt, emptyBoard, groupsOn, indexOf, isLetter, lettersOf, openSquares } from './groups';
import { MOST_LINES, nameOfSquare } from './notation';
import type { Board, CaptureGo, Doom, Move, Placing, Round, State, View } from './shapes';

export const MOST_UNCHANGED = 3;
const ROUNDS_KEPT = 10;

/** Long enough to see what closed in on a doomed player, before their letters go. */
export const REVEAL_MS = 2600;
/** A round that dooms nobody needs only a glance. */
const GLANCE_MS = 600;

function placingsOf(moves: SeatMove<Move>[]): Placing[] {
  const placings: Placing[] = [];
  for (const { seat, move } of moves.toSorted((first, second) => first.seat - second.seat)) {
    const shared = placings.find((placing) => sameSquare(placing, move));
    if (shared) shared.seats.push(seat);
    else placings.push({ x: move.x, y: move.y, seats: [seat] });
  }
  return placings.sort(inReadingOrder);
}

/** 1 and 2: a square that one player named takes their letter, and one that several named takes an @. */
function place(board: Board, placings: Placing[]): Board {
  const placed = copyBoard(board);
  for (const placing of placings) {
    placed.cells[indexOf(board, placing)] = placing.seats.length === 1 ? at(placing.seats, 0) : '@';
  }
  return placed;
}

/** 3: a player is doomed by a group with no liberty, or by not having played. All are judged at once. */
function doomsOf({ placed, alive, left }: State, placings: Placing[]): Doom[] {
  const captured = groupsOn(placed).filter(({ liberties }) => liberties.length === 0);
  return alive.flatMap((seat) => {
    const doom = (cause: Doom['cause']): Doom => ({ seat, cause, letters: lettersOf(placed, seat) });
    if (left.includes(seat)) return doom('left');
    if (captured.some((group) => group.seat === seat)) return doom('captured');
    return placings.some(({ seats }) => seats.includes(seat)) ? [] : doom('absent');
  });
}

function resolveRound(state: State, moves: SeatMove<Move>[], table: Table<CaptureGo>): void {
  const placings = placingsOf(moves);
  state.placed = place(state.board, placings);
  const dooms = doomsOf(state, placings);
  const changed =
    dooms.length > 0 || state.placed.cells.some((cell, index) => cell !== state.board.cells[index]);
  state.unchanged = changed ? 0 : state.unchanged + 1;

  // 4 and 6: the doomed players' letters become @, and they are out.
  const isDoomed = (seat: Seat): boolean => dooms.some((doom) => doom.seat === seat);
  state.board.cells = state.placed.cells.map((cell) => (isLetter(cell) && isDoomed(cell) ? '@' : cell));
  state.alive = state.alive.filter((seat) => !isDoomed(seat));

  const round = { placings, dooms };
  state.played++;
  state.recent = [...state.recent, round].slice(-ROUNDS_KEPT);
  state.ending = endingOf(state);
  table.say({ type: 'reveal', round: copyRound(round) }, 'everyone');
}

function endingOf({ alive, unchanged }: State): State['ending'] {
  if (alive.length <= 1) return alive.length === 1 ? 'survivor' : 'allDoomed';
  return unchanged === MOST_UNCHANGED ? 'standstill' : null;
}

/** 5: the last one alive wins. If all fell together, or play stands still, the single most letters does. */
export function winnersOf({ ending, alive, recent, placed }: State): Seat[] {
  const fallen = recent.at(-1)?.dooms.flatMap(({ seat, cause }) => (cause === 'left' ? [] : seat)) ?? [];
  const rivals = ending === 'allDoomed' ? fallen : alive;
  const best = singleHighest(rivals.map((seat) => lettersOf(placed, seat)));
  return best === null ? [] : [at(rivals, best)];
}

/** The letters on the board, or those that were counted if everyone was doomed. */
export function scoresOf({ seats, board, placed, ending }: State): number[] {
  return range(seats).map((seat) => lettersOf(ending === 'allDoomed' ? placed : board, seat));
}

const playingSeats = ({ alive, left }: State): Seat[] => alive.filter((seat) => !left.includes(seat));

export function isPlaying(view: View): boolean {
  return view.viewer !== null && !view.ending && playingSeats(view).includes(view.viewer);
}

/** A leaver does not play, and so is doomed with the round. That ends at once if there is nobody to wait for. */
function leave(state: State, seat: Seat, table: Table<CaptureGo>): void {
  if (!playingSeats(state).includes(seat)) return;
  state.left.push(seat);
  table.say({ type: 'left', seat }, 'everyone');
  if (playingSeats(state).length === 0) resolveRound(state, [], table);
}

const copyBoard = ({ side, cells }: Board): Board => ({ side, cells: [...cells] });

function copyRound({ placings, dooms }: Round): Round {
  return {
    placings: placings.map(({ x, y, seats }) => ({ x, y, seats: [...seats] })),
    dooms: dooms.map((doom) => ({ ...doom })),
  };
}

const lineSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_LINES - 1));

export const rules: Game<CaptureGo> = {
  version: 1,
  options: {},
  move: v.object({ type: v.literal('play'), x: lineSchema, y: lineSchema }),

  setup: ({ seats }) => ({
    board: emptyBoard(seats),
    placed: emptyBoard(seats),
    alive: range(seats),
    left: [],
    seats,
    played: 0,
    unchanged: 0,
    recent: [],
    ending: null,
  }),

  prompts: (state) =>
    playingSeats(state).map((seat) => ({ id: `play-${state.played + 1}`, seat, sealed: 'last' })),

  view: ({ board, placed, alive, left, seats, played, unchanged, recent, ending }, viewer) => ({
    viewer,
    board: copyBoard(board),
    placed: copyBoard(placed),
    alive: [...alive],
    left: [...left],
    seats,
    played,
    unchanged,
    recent: recent.map(copyRound),
    ending,
  }),

  choices: (view) =>
    isPlaying(view) ? openSquares(view.board).map(({ x, y }) => ({ type: 'play', x, y })) : [],

  check(view, move) {
    const { side } = view.board;
    if (!isPlaying(view)) return { code: 'notPlaying' };
    if (!contains(squareBoard(side), move)) {
      return { code: 'offBoard', detail: nameOfSquare({ x: side - 1, y: side - 1 }) };
    }
    return isLetter(cellAt(view.board, move)) ? { code: 'occupied', detail: nameOfSquare(move) } : undefined;
  },

  apply: resolveRound,

  on(state, happening, table) {
    // A timeout needs nothing here: the round's `apply` follows, and finds that seat's move missing.
    if (happening.type === 'leave') leave(state, happening.seat, table);
  },

  scores: scoresOf,
  outcome: (state) => (state.ending ? { winners: winnersOf(state) } : undefined),

  linger(events) {
    const round = events.find((event) => event.type === 'reveal')?.round;
    if (!round) return 0;
    return round.dooms.length > 0 ? REVEAL_MS : GLANCE_MS;
  },
};
