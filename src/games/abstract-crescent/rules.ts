// Abstract Crescent: Ackanomic rule 1250.21, by Slakko (Duncan Richer). Numbers in comments are the parts of its clause d.
// Deviations: the table's pace replaces the three days, a round waits for every pick, and the game also ends
// after 100 rounds or with fewer than two players.
import * as v from 'valibot';
import type { Game, Prompt, Seat, SeatMove, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { about } from './about';
import { gainOf, inOrder, isPlaying, lowestPicks, MOST_ROUNDS, playingSeats, targetOf } from './numbers';
import type { Crescent, Move, Round, State } from './shapes';

export const MOST_MISSED = 3;
const ROUNDS_KEPT = 10;

/** Long enough to read the lowest picks and the sum. */
export const REVEAL_MS = 3000;

/** 4: the lowest pick wins the round. */
function resolveRound(state: State, moves: SeatMove<Move>[], table: Table<Crescent>): void {
  state.lastPicks = state.scores.map(() => null);
  for (const { seat, move } of moves) if (move.type === 'pick') state.lastPicks[seat] = move.number;
  const [lowest = null, next = null] = inOrder(state.lastPicks);
  const round = { players: state.ring.length, lowest, next };
  if (lowest) state.scores[lowest.seat] = at(state.scores, lowest.seat) + gainOf(round);

  state.played++;
  state.recent = [...state.recent, round].slice(-ROUNDS_KEPT);
  table.say({ type: 'reveal', round: copyRound(round) }, 'everyone');
  dropAbsentees(state, table);
  renumber(state);
  state.ending = endingOf(state);
}

/** 5: three rounds missed in a row count as leaving. */
function dropAbsentees(state: State, table: Table<Crescent>): void {
  for (const seat of playingSeats(state)) {
    state.missed[seat] = state.lastPicks[seat] === null ? at(state.missed, seat) + 1 : 0;
    if (state.missed[seat] === MOST_MISSED) goOut(state, seat, 'dropped', table);
  }
}

/** 3: the numbers close up over those who left, joiners take the next ones, and then all go up by one. */
function renumber(state: State): void {
  const ring = [...playingSeats(state), ...state.joining];
  state.ring = [...ring.slice(-1), ...ring.slice(0, -1)];
  state.joining = [];
}

/** 3: the target follows the players who are now in the game. */
function endingOf(state: State): State['ending'] {
  if (state.ring.some((seat) => at(state.scores, seat) > targetOf(state))) return 'target';
  if (state.ring.length < about.minSeats) return 'tooFew';
  return state.played === MOST_ROUNDS ? 'lastRound' : null;
}

function winners({ ring, scores }: State): Seat[] {
  const best = Math.max(...ring.map((seat) => at(scores, seat)));
  return range(scores.length).filter((seat) => scores[seat] === best && ring.includes(seat));
}

/** 5: points are lost by leaving, but a debt is kept. */
function goOut(state: State, seat: Seat, how: 'left' | 'dropped', table: Table<Crescent>): void {
  state.scores[seat] = Math.min(0, at(state.scores, seat));
  state.missed[seat] = 0;
  state.exits[seat] = at(state.exits, seat) + 1;
  state.joining = state.joining.filter((other) => other !== seat);
  state.out.push(seat);
  table.say({ type: how, seat }, 'everyone');
}

function leave(state: State, seat: Seat, table: Table<Crescent>): void {
  if (state.out.includes(seat)) return;
  goOut(state, seat, 'left', table);
  // With nobody to wait for, the round is over.
  if (playingSeats(state).length === 0) resolveRound(state, [], table);
}

function join(state: State, seat: Seat, table: Table<Crescent>): void {
  if (seat === state.scores.length) {
    for (const list of [state.scores, state.missed, state.exits]) list.push(0);
  }
  state.out = state.out.filter((other) => other !== seat);
  state.joining.push(seat);
  table.say({ type: 'joining', seat }, 'everyone');
}

function copyRound({ players, lowest, next }: Round): Round {
  return { players, lowest: lowest && { ...lowest }, next: next && { ...next } };
}

export const rules: Game<Crescent> = {
  version: 2,
  options: {},
  move: v.variant('type', [
    v.object({ type: v.literal('pick'), number: v.pipe(v.number(), v.safeInteger(), v.minValue(1)) }),
    v.object({ type: v.literal('rejoin') }),
  ]),

  setup: ({ seats, lots }) => ({
    scores: range(seats).map(() => 0),
    missed: range(seats).map(() => 0),
    exits: range(seats).map(() => 0),
    ring: lots(seats),
    out: [],
    joining: [],
    played: 0,
    lastPicks: [],
    recent: [],
    ending: null,
  }),

  // A dropped player still holds their seat, and one that was left may be given to somebody new.
  prompts: (state) => [
    ...playingSeats(state).map((seat): Prompt => ({ id: `pick-${state.played + 1}`, seat, sealed: 'first' })),
    ...state.out.map((seat): Prompt => ({
      id: `rejoin-${seat}-${at(state.exits, seat)}`,
      seat,
      optional: true,
    })),
  ],

  view: ({ scores, ring, out, joining, played, lastPicks, recent, ending, missed }, viewer) => ({
    viewer,
    scores: [...scores],
    ring: [...ring],
    out: [...out],
    joining: [...joining],
    played,
    lastPicks: [...lastPicks],
    recent: recent.map(copyRound),
    ending,
    missed: viewer === null ? 0 : at(missed, viewer),
  }),

  // A player's picks have no end, and rejoining is open at any time to whoever is out, so neither is listed.
  choices: () => [],

  check(view, move) {
    const { viewer, ring, out } = view;
    if (viewer === null) return { code: 'notPlaying' };
    if (move.type === 'rejoin') return out.includes(viewer) ? undefined : { code: 'notOut' };
    if (!isPlaying(view, viewer)) return { code: 'notPlaying' };
    if (ring[move.number % ring.length] === viewer) return undefined;
    return { code: 'notYours', detail: lowestPicks(view, viewer, 3).join(', ') };
  },

  apply(state, moves, table) {
    const [first] = moves;
    if (first?.move.type === 'rejoin') join(state, first.seat, table);
    else resolveRound(state, moves, table);
  },

  on(state, happening, table) {
    // A timeout needs nothing here: the round's `apply` follows, and finds that seat's pick missing.
    if (happening.type === 'leave') leave(state, happening.seat, table);
    if (happening.type === 'join') join(state, happening.seat, table);
  },

  admits: ({ out }, former) => former === undefined || out.includes(former),
  scores: ({ scores }) => [...scores],
  outcome: (state) => (state.ending ? { winners: winners(state) } : undefined),
  // Clause c counts everyone who played at any stage.
  rewards: ({ scores }) => (scores.length >= 5 ? { referee: 5 } : {}),
  linger: (events) => (events.some(({ type }) => type === 'reveal') ? REVEAL_MS : 0),
};
