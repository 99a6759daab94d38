// Fictionary: Ackanomic rule 1250.10, by Malenkai (Randy Hall). Numbers in comments are its steps.
// Deviations: the table's pace replaces the three days, and the target is an option. The app is the Scorekeeper
// of 5d, and can't open the Brainiac's notes, so it falls back on 3e. A cycle with no bluffs ends the game.
import type { Game, Seat, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import type { Opens } from '../../engine/notes';
import { type Rewards, toEach } from '../../engine/rewards';
import { DEFINITIONS_VERSION } from '../../equipment/definitions';
import { singleHighest } from '../../equipment/numbers';
import { check, isAsked, moveSchema } from './legal';
import { hasDuplicates, isFaithful } from './list';
import { clerk } from './moves';
import { bluffId, DEFAULT_WORD, keyId, readKey, readPapers, truthId } from './papers';
import { pointsFor, scoresOf } from './scoring';
import type { Fictionary, Key, Move, Phase, Result, Round, State } from './shapes';

type Room = Table<Fictionary>;

/** With fewer, a Bluffer would have only their own bluff and the truth to choose from. */
const FEWEST_PLAYERS = 3;
const REVEAL_MS = 6000;

function newRound(number: number, brainiac: Seat, seats: number): Round {
  const votes = range(seats).map(() => null);
  const blank = { bluffers: [], submitted: [], right: [], entries: [], late: [] };
  return { ...blank, number, brainiac, word: '', defaulted: false, owing: [brainiac], votes };
}

function remaining({ totals, left }: State): Seat[] {
  return range(totals.length).filter((seat) => !left.includes(seat));
}

function ask(state: State, phase: Phase, seats: Seat[]): void {
  state.phase = phase;
  state.round.owing = [...seats];
}

/** 5b and 5c: the game can end only when everyone has been Brainiac as often. */
function passTheDictionary(state: State, number: number): void {
  const players = remaining(state);
  const next = players.find((seat) => seat > state.round.brainiac);
  const reached = players.some((seat) => at(state.totals, seat) >= state.target);
  const over = players.length < FEWEST_PLAYERS || (next === undefined && (reached || state.idle));
  if (next === undefined) state.idle = true;
  state.round = newRound(number, next ?? players[0] ?? 0, state.totals.length);
  state.phase = 'word';
  if (over) ask(state, 'over', []);
}

function endRound(state: State, table: Room, ending: Result['ending'], truth = '', key: Key = []): void {
  const { round } = state;
  const points = state.totals.map((_, seat) => pointsFor(round, ending, key, seat));
  state.totals = state.totals.map((total, seat) => total + at(points, seat));
  state.last = { round, ending, truth, key, points };
  table.say({ type: 'ended', ending, word: round.word, truth }, 'everyone');
  passTheDictionary(state, round.number + 1);
}

/** 1. */
function postWord(state: State, word: string, table: Room): void {
  const { round } = state;
  round.word = word;
  round.bluffers = remaining(state).filter((seat) => seat !== round.brainiac);
  table.say({ type: 'word', word }, 'everyone');
  ask(state, 'bluff', round.bluffers);
}

/** 3a to 3d. */
function postList(state: State, entries: string[], right: Seat[], table: Room): void {
  const { round } = state;
  round.entries = [...entries];
  round.right = [...right];
  if (right.length > 1) {
    ask(state, 'reveal', [round.brainiac]);
    return;
  }
  state.last = null;
  const duplicates = hasDuplicates(round);
  table.say({ type: 'listed', count: entries.length, right: [...right], duplicates }, 'everyone');
  const voters = round.bluffers.filter((seat) => !right.includes(seat));
  ask(state, 'vote', voters);
}

/** 2 and 4 end when every Bluffer has been heard from, or has run out of time. */
function heardFrom(state: State, seat: Seat): void {
  const { round, phase } = state;
  round.owing = round.owing.filter((other) => other !== seat);
  if (round.owing.length === 0) ask(state, phase === 'bluff' ? 'list' : 'reveal', [round.brainiac]);
}

/** 5a, unless the notes show that the list was false. */
function reveal(state: State, opens: Opens, table: Room): void {
  const { round } = state;
  const notes = Object.fromEntries(opens.map(({ id, text }) => [id, text]));
  const papers = readPapers(round, notes);
  if (!papers?.truth) {
    endRound(state, table, 'void');
    return;
  }
  if (round.right.length > 1) {
    endRound(state, table, 'easy', papers.truth);
    return;
  }
  const written = readKey(notes[keyId(round.number)] ?? '');
  const key = state.totals.map((_, seat) => written[seat] ?? null);
  if (isFaithful(round, papers, key)) endRound(state, table, 'scored', papers.truth, key);
  else endRound(state, table, 'void', papers.truth);
}

function play(state: State, seat: Seat, move: Move, table: Room): void {
  switch (move.type) {
    case 'word':
      postWord(state, move.word, table);
      break;
    case 'bluff':
      state.round.submitted.push(seat);
      state.idle = false;
      heardFrom(state, seat);
      break;
    case 'list':
      postList(state, move.entries, move.right, table);
      break;
    case 'vote':
      state.round.votes[seat] = move.entry;
      table.say({ type: 'voted', seat, entry: move.entry }, 'everyone');
      heardFrom(state, seat);
      break;
    case 'reveal':
      reveal(state, move.opens, table);
      break;
    case 'default':
      endRound(state, table, 'void');
      break;
  }
}

/** The defaults. A missed vote counts as sheeping, which scores for nobody. */
function timeOut(state: State, seat: Seat, table: Room): void {
  const { phase, round } = state;
  if (!round.owing.includes(seat)) return;
  if (phase === 'list' || phase === 'reveal') {
    endRound(state, table, 'void');
    return;
  }
  round.late.push(seat);
  table.say({ type: 'late', seat }, 'everyone');
  if (phase !== 'word') {
    heardFrom(state, seat);
    return;
  }
  round.defaulted = true;
  postWord(state, DEFAULT_WORD.word, table);
}

/** V.2: a bot finishes a round that has begun, and then the seat is gone. */
function leave(state: State, seat: Seat): void {
  if (state.phase === 'over' || state.left.includes(seat)) return;
  state.left.push(seat);
  if (state.phase !== 'word') return;
  if (seat === state.round.brainiac || remaining(state).length < FEWEST_PLAYERS)
    passTheDictionary(state, state.round.number);
}

/** 5b: a shared top score has no winner. */
function winners(state: State): Seat[] {
  const players = remaining(state);
  const best = singleHighest(players.map((seat) => at(state.totals, seat)));
  return best === null ? [] : [at(players, best)];
}

/** 5b: A$1 for each of the winner's points, or A$12 each for a tie. A game cut short of the target pays no tie. */
function rewards(state: State): Rewards {
  const { totals, target } = state;
  const best = Math.max(0, ...remaining(state).map((seat) => at(totals, seat)));
  const leaders = remaining(state).filter((seat) => totals[seat] === best);
  if (leaders.length === 1) return { money: toEach(leaders, best, totals.length) };
  return best >= target ? { money: toEach(leaders, 12, totals.length) } : {};
}

function copyRound(round: Round): Round {
  return {
    ...round,
    bluffers: [...round.bluffers],
    owing: [...round.owing],
    submitted: [...round.submitted],
    right: [...round.right],
    entries: [...round.entries],
    votes: [...round.votes],
    late: [...round.late],
  };
}

export const rules: Game<Fictionary> = {
  version: 1,
  data: DEFINITIONS_VERSION,
  options: { target: { kind: 'integer', initial: 25, min: 1, max: 100, suggested: [5, 15, 25] } },
  move: moveSchema,

  setup: ({ seats, options }) => ({
    phase: 'word',
    round: newRound(1, 0, seats),
    totals: range(seats).map(() => 0),
    left: [],
    target: options.target,
    idle: true,
    last: null,
  }),

  prompts: ({ phase, round }) =>
    round.owing.map((seat) => ({ id: `${phase}-${round.number}-${seat}`, seat, clock: 'long' })),

  view: ({ round, totals, left, last, ...rest }, viewer) => ({
    ...rest,
    viewer,
    round: copyRound(round),
    totals: [...totals],
    left: [...left],
    last: last && { ...last, round: copyRound(last.round), key: [...last.key], points: [...last.points] },
  }),

  choices: (view) =>
    view.phase === 'vote' && isAsked(view)
      ? view.round.entries.map((_, entry) => ({ type: 'vote', entry }))
      : [],

  check,
  clerk,

  apply(state, moves, table) {
    for (const { seat, move } of moves) play(state, seat, move, table);
  },

  on(state, happening, table) {
    if (happening.type === 'timeout') timeOut(state, happening.seat, table);
    if (happening.type === 'leave') leave(state, happening.seat);
  },

  holdings: ({ round: { number, brainiac, submitted } }) => [
    { seat: brainiac, kind: 'truth', note: truthId(number) },
    ...submitted.map((seat) => ({ seat, kind: 'bluff', note: bluffId(number, seat) })),
  ],
  scores: scoresOf,
  outcome: (state) => (state.phase === 'over' ? { winners: winners(state) } : undefined),
  rewards,
  linger: (events) => (events.some(({ type }) => type === 'ended') ? REVEAL_MS : 0),
};
