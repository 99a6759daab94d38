// Bacon: Ackanomic rule 1250.22, by Alfvaen (Aaron Humphrey).
// Deviations: the table's pace replaces the three days, and a judge, or else both players, replace the referee and
// the Movie Database. Rounds, namings and links are capped, and the target can be changed.
import * as v from 'valibot';
import type { Game, Prompt, Seat, SeatMove, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { sameName } from '../../equipment/film-names';
import { frozen } from '../../equipment/frozen';
import { singleHighest } from '../../equipment/numbers';
import { tidyLine } from '../../equipment/words';
import {
  actorFault,
  actorOf,
  askedSeats,
  chainFault,
  isDisputing,
  linkCount,
  MOST_NAMINGS,
  MOST_ROUNDS,
  PLAYERS,
  rivalOf,
  ROUND_POINTS,
  validChain,
} from './chains';
import type { Answer, Bacon, Dispute, Ending, Entry, Move, Phase, Round, State, View } from './shapes';

/** Long enough to see who took the round. */
const RESULT_MS = 2000;

const ANSWERS: Partial<Record<Phase, Answer[]>> = {
  objecting: ['accept', 'object'],
  ruling: ['allow', 'reject'],
  challenging: ['accept', 'challenge'],
  checking: ['allow', 'reject'],
};

const blankEntries = (): Entry[] =>
  PLAYERS.map(() => ({ actor: null, objection: null, chain: null, challenge: null }));
const blankRound = (): Round => ({ entries: blankEntries(), setAside: [], winner: null });
const entryOf = ({ round }: State, seat: Seat): Entry => at(round.entries, seat);
const isSealed = ({ phase }: State): boolean => phase === 'naming' || phase === 'chaining';
const isAsked = (view: View): boolean => askedSeats(view).some((seat) => seat === view.viewer);

function enter(state: State, phase: Phase, pending: readonly Seat[] = PLAYERS): void {
  state.phase = phase;
  state.pending = [...pending];
}

function award(state: State, seat: Seat, points: number): void {
  state.scores[seat] = at(state.scores, seat) + points;
}

function finish(state: State, ending: Ending, winner: Seat | null): void {
  state.result = { ending, winner };
  enter(state, 'over', []);
}

/** The winner of a round gets 2 points, and the first to the target wins. At the cap, the leader does. */
function endRound(state: State, winner: Seat | null, table: Table<Bacon>): void {
  if (winner !== null) award(state, winner, ROUND_POINTS);
  state.past.push(frozen({ ...state.round, winner }));
  state.round = blankRound();
  table.say({ type: 'scored', winner }, 'everyone');

  if (winner !== null && at(state.scores, winner) >= state.target) finish(state, 'target', winner);
  else if (state.past.length < MOST_ROUNDS) enter(state, 'naming');
  else finish(state, 'cap', singleHighest(state.scores.slice(0, PLAYERS.length)));
}

function nameAgain(state: State, table: Table<Bacon>): void {
  const { round } = state;
  if (round.setAside.length + 1 === MOST_NAMINGS) {
    endRound(state, null, table);
    return;
  }
  round.setAside.push(round.entries);
  round.entries = blankEntries();
  enter(state, 'naming');
  table.say({ type: 'nameAgain' }, 'everyone');
}

/** A player who alone names an actor wins the round. If neither does, it is drawn. */
function postActors(state: State, moves: SeatMove<Move>[], table: Table<Bacon>): void {
  for (const { seat, move } of moves)
    if (move.type === 'name') entryOf(state, seat).actor = tidyLine(move.actor);
  if (moves.length < PLAYERS.length) {
    endRound(state, moves[0]?.seat ?? null, table);
    return;
  }

  const actors = PLAYERS.map((seat) => actorOf(state.round, seat));
  table.say({ type: 'named', actors }, 'everyone');
  if (sameName(at(actors, 0), at(actors, 1))) nameAgain(state, table);
  else enter(state, 'objecting');
}

/** Only a chain that was sent can be challenged. */
function postChains(state: State, moves: SeatMove<Move>[], table: Table<Bacon>): void {
  for (const { seat, move } of moves)
    if (move.type === 'chain') entryOf(state, seat).chain = move.chain.map(tidyLine);
  const links = state.round.entries.map(({ chain }) => chain && linkCount(chain));
  table.say({ type: 'posted', links }, 'everyone');
  const challengers = PLAYERS.filter((seat) => entryOf(state, rivalOf(seat)).chain);
  enter(state, 'challenging', challengers);
  moveOn(state, table);
}

/** Silence accepts the other player's actor or chain. */
function respond(state: State, seat: Seat, disputes: boolean, table: Table<Bacon>): void {
  if (disputes) {
    const what = state.phase === 'objecting' ? 'actor' : 'chain';
    entryOf(state, rivalOf(seat))[what === 'actor' ? 'objection' : 'challenge'] = 'open';
    table.say({ type: 'disputed', by: seat, what }, 'everyone');
  }
  state.pending = state.pending.filter((other) => other !== seat);
  moveOn(state, table);
}

/** Whoever was wrong about an actor loses a point. A challenge costs nothing. */
function settle(state: State, verdict: Exclude<Dispute, 'open'>, table: Table<Bacon>): void {
  const owner = at(state.pending, 0);
  const what = state.phase === 'ruling' ? 'actor' : 'chain';
  entryOf(state, owner)[what === 'actor' ? 'objection' : 'challenge'] = verdict;
  if (what === 'actor' && verdict !== 'lapsed')
    award(state, verdict === 'falls' ? owner : rivalOf(owner), -1);
  table.say({ type: 'ruled', owner, what, verdict }, 'everyone');
  state.pending.shift();
  moveOn(state, table);
}

/** The only valid chain wins, or else the shorter. */
function roundWinner({ entries }: Round): Seat | null {
  const [first = Infinity, second = Infinity] = entries.map((entry) => validChain(entry)?.length);
  if (first === second) return null;
  return first < second ? 0 : 1;
}

/** Goes on to the next phase in which somebody has something to say. */
function moveOn(state: State, table: Table<Bacon>): void {
  if (state.pending.length > 0) return;
  const objected = PLAYERS.filter((seat) => entryOf(state, seat).objection === 'open');
  const challenged = PLAYERS.filter((seat) => entryOf(state, seat).challenge === 'open');

  if (objected.length > 0) enter(state, 'ruling', objected);
  else if (challenged.length > 0) enter(state, 'checking', challenged);
  else if (state.round.entries.some(({ objection }) => objection === 'falls')) nameAgain(state, table);
  else if (state.phase === 'objecting' || state.phase === 'ruling') enter(state, 'chaining');
  else endRound(state, roundWinner(state.round), table);
}

/** A player who leaves forfeits. If the judge leaves, the players settle their own disputes. */
function leave(state: State, seat: Seat, table: Table<Bacon>): void {
  table.say({ type: 'left', seat }, 'everyone');
  if (PLAYERS.includes(seat)) finish(state, 'forfeit', rivalOf(seat));
  else state.judge = null;
}

function promptsOf(state: State): Prompt[] {
  const { past, round, phase, pending } = state;
  const id = `${phase}-${past.length + 1}-${round.setAside.length + 1}`;
  return askedSeats(state).map((seat): Prompt => {
    if (isSealed(state)) return { id, seat, sealed: 'first', clock: 'long' };
    if (isDisputing(state)) return { id: `${id}-of-${at(pending, 0)}`, seat, clock: 'long' };
    return { id: `${id}-by-${seat}`, seat, ...(phase === 'challenging' && { clock: 'long' }) };
  });
}

/** Bounds what a peer may send. `check` has the limits that people are told about. */
const textSchema = v.pipe(v.string(), v.maxLength(400));

export const rules: Game<Bacon> = {
  version: 1,
  options: { target: { kind: 'integer', initial: 10, min: 2, max: 20, suggested: [4, 6, 10] } },
  move: v.variant('type', [
    v.object({ type: v.literal('name'), actor: textSchema }),
    v.object({ type: v.literal('chain'), chain: v.pipe(v.array(textSchema), v.maxLength(100)) }),
    v.object({ type: v.picklist(['pass', 'accept', 'object', 'challenge', 'allow', 'reject']) }),
  ]),

  setup: ({ seats, roles, options }) => ({
    target: options.target,
    judge: roles.includes('judge') ? roles.indexOf('judge') : null,
    scores: range(seats).map(() => 0),
    phase: 'naming',
    pending: [...PLAYERS],
    round: blankRound(),
    past: [],
    result: null,
  }),

  prompts: promptsOf,
  view: ({ past, ...present }, viewer) => ({ ...structuredClone(present), past: [...past], viewer }),
  choices: (view) => (isAsked(view) ? (ANSWERS[view.phase] ?? []).map((type) => ({ type })) : []),

  check(view, move) {
    const { phase, round } = view;
    if (!isAsked(view)) return { code: 'notNow' };
    if (phase === 'naming' && move.type === 'name') return actorFault(round, move.actor);
    if (phase === 'chaining' && move.type === 'chain') return chainFault(round, move.chain);
    if (phase === 'chaining' && move.type === 'pass') return undefined;
    return ANSWERS[phase]?.some((type) => type === move.type) ? undefined : { code: 'notNow' };
  },

  apply(state, moves, table) {
    if (state.phase === 'naming') postActors(state, moves, table);
    else if (state.phase === 'chaining') postChains(state, moves, table);
    else if (isDisputing(state))
      settle(state, at(moves, 0).move.type === 'allow' ? 'stands' : 'falls', table);
    else respond(state, at(moves, 0).seat, at(moves, 0).move.type !== 'accept', table);
  },

  on(state, happening, table) {
    if (happening.type === 'leave') leave(state, happening.seat, table);
    // In a sealed round `apply` follows, and finds that seat's move missing.
    if (happening.type !== 'timeout' || isSealed(state)) return;
    if (isDisputing(state)) settle(state, 'lapsed', table);
    else respond(state, happening.seat, false, table);
  },

  scores: ({ scores }) => [...scores],
  outcome: ({ result }) => (result ? { winners: result.winner === null ? [] : [result.winner] } : undefined),
  rewards: () => ({ referee: 8 }),
  linger: (events) => (events.some(({ type }) => type === 'scored') ? RESULT_MS : 0),
};
