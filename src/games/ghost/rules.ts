// Ghost: Ackanomic rule 1250.9, by Guy Fawkes (Robert Shimmin). Numbers in comments are its clauses.
// Deviations: the table's pace replaces the three days, and a veto lasts until the latecomer's first turn.
// Leaving out of turn also destroys the ghost word. A ghost word longer than any word must be protested.
import * as v from 'valibot';
import type { Game, Prompt, Refusal, Seat, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { dictionary, DICTIONARY_VERSION, LONGEST_WORD } from '../../equipment/dictionary';
import { ALPHABET } from '../../equipment/words';
import type { End, Ghost, Move, Reason, Removal, State, View } from './shapes';
import { mover, SHORTEST_WORD, survivors, vetoable } from './standing';

export const ENDS: readonly End[] = ['before', 'after'];
/** Room for any real word, and for a bad try at one. */
export const DEFENCE_LIMIT = 60;

const VERDICT_MS = 3500;
const TURN_MOVES = ['start', 'add', 'protest', 'defend', 'concede'];

const letter = v.picklist(ALPHABET);
const moveSchema = v.variant('type', [
  v.object({ type: v.literal('start'), letter }),
  v.object({ type: v.literal('add'), end: v.picklist(ENDS), letter }),
  v.object({ type: v.literal('protest'), grounds: v.picklist(['word', 'impossible']) }),
  v.object({ type: v.literal('defend'), word: v.pipe(v.string(), v.maxLength(DEFENCE_LIMIT)) }),
  v.object({ type: v.literal('concede') }),
  v.object({ type: v.literal('resign') }),
  v.object({ type: v.literal('veto'), seat: v.nullable(v.pipe(v.number(), v.integer())) }),
]);

export function extended(letters: string, end: End, letter: string): string {
  return end === 'before' ? letter + letters : letters + letter;
}

/** 4: play goes to the next survivor. After a protest, that is counted from the protester. */
function passTurn(state: State): void {
  const alive = survivors(state);
  state.turn = alive.find((seat) => seat > state.turn) ?? at(alive, 0);
  state.reached = Math.max(state.reached, state.turn);
  state.defending = false;
  state.question++;
}

function remove(state: State, verdict: Omit<Removal, 'letters'>, table: Table<Ghost>): void {
  const removal = { ...verdict, letters: state.letters };
  state.removals.push(removal);
  table.say({ type: 'removal', removal: { ...removal } }, 'everyone');
}

/** Removes a player, and with that the turn is over. Only a wrong "it is a word" leaves the letters standing. */
function settle(state: State, verdict: Omit<Removal, 'letters'>, table: Table<Ghost>): void {
  remove(state, verdict, table);
  if (verdict.reason !== 'wasNoWord') destroyWord(state);
  passTurn(state);
}

function destroyWord(state: State): void {
  state.letters = '';
  state.last = null;
}

/** 4(1) and 4(2). */
function addLetter(state: State, end: End, letter: string, table: Table<Ghost>): void {
  state.letters = extended(state.letters, end, letter);
  state.last = { seat: state.turn, end, removals: state.removals.length };
  table.say({ type: 'letter', seat: state.turn, letters: state.letters }, 'everyone');
  passTurn(state);
}

/** 4(3): a protest is against whoever gave the ghost word its present form. */
function protest(state: State, grounds: 'word' | 'impossible', table: Table<Ghost>): void {
  const { letters, last, turn } = state;
  if (!last) return;
  if (grounds === 'impossible') {
    state.defending = true;
    state.question++;
    table.say({ type: 'challenge', seat: turn, against: last.seat, letters }, 'everyone');
  } else if (letters.length >= SHORTEST_WORD && dictionary.has(letters)) {
    settle(state, { seat: last.seat, reason: 'madeWord', rival: turn }, table);
  } else {
    settle(state, { seat: turn, reason: 'wasNoWord', rival: last.seat }, table);
  }
}

/** 4(3): the defender has one try. */
function defend(state: State, word: string | undefined, table: Table<Ghost>): void {
  const [defender, protester] = [mover(state), state.turn];
  if (word === undefined) settle(state, { seat: defender, reason: 'noDefence', rival: protester }, table);
  else if (dictionary.has(word))
    settle(state, { seat: protester, reason: 'wasDefended', rival: defender, word }, table);
  else settle(state, { seat: defender, reason: 'badDefence', rival: protester, word }, table);
}

/** 4(4). A bystander who goes during a protest does not get the defender off. */
function withdraw(state: State, seat: Seat, reason: Reason, table: Table<Ghost>): void {
  if (!survivors(state).includes(seat)) return;
  if (seat === state.turn || seat === mover(state)) {
    settle(state, { seat, reason }, table);
    return;
  }
  remove(state, { seat, reason }, table);
  if (state.defending || !state.letters) return;
  destroyWord(state);
  state.question++;
}

function vetoed(view: View, named: Seat | null): Seat | undefined {
  return vetoable(view).findLast((seat) => named === null || seat === named);
}

function check(view: View, move: Move): Refusal<Ghost['refusal']> | undefined {
  const { viewer, letters, defending } = view;
  if (viewer === null || !survivors(view).includes(viewer)) return { code: 'out' };
  if (move.type === 'resign') return undefined;
  if (move.type === 'veto') return vetoed(view, move.seat) === undefined ? { code: 'noVeto' } : undefined;
  if (viewer !== mover(view)) return { code: 'waitTurn' };
  if (move.type === 'defend' || move.type === 'concede') {
    if (!defending) return { code: 'noProtest' };
    const fits = move.type === 'concede' || move.word.includes(letters);
    return fits ? undefined : { code: 'lacksLetters', detail: letters };
  }
  if (defending) return { code: 'mustDefend' };
  if (move.type === 'start') return letters ? { code: 'begun' } : undefined;
  if (!letters) return { code: 'notBegun' };
  return move.type === 'add' && letters.length > LONGEST_WORD ? { code: 'mustProtest' } : undefined;
}

function choices(view: View): Move[] {
  const { viewer, letters, defending } = view;
  if (viewer !== view.turn || defending || survivors(view).length < 2) return [];
  if (!letters) return ALPHABET.map((letter) => ({ type: 'start', letter }));
  const ends = letters.length > LONGEST_WORD ? [] : ENDS;
  return [
    ...ends.flatMap((end) => ALPHABET.map((letter): Move => ({ type: 'add', end, letter }))),
    { type: 'protest', grounds: 'word' },
    { type: 'protest', grounds: 'impossible' },
  ];
}

function prompts(state: State): Prompt[] {
  const owed: Prompt = { id: `turn-${state.question}`, seat: mover(state), accepts: TURN_MOVES };
  const asides = survivors(state).map((seat): Prompt => {
    const vetoes = state.removals.filter(({ reason, rival }) => reason === 'vetoed' && rival === seat);
    return { id: `aside-${vetoes.length}`, seat, optional: true, accepts: ['resign', 'veto'] };
  });
  return [state.defending ? { ...owed, clock: 'long' } : owed, ...asides];
}

function play(state: State, seat: Seat, move: Move, table: Table<Ghost>): void {
  switch (move.type) {
    case 'start':
      addLetter(state, 'after', move.letter, table);
      break;
    case 'add':
      addLetter(state, move.end, move.letter, table);
      break;
    case 'protest':
      protest(state, move.grounds, table);
      break;
    case 'defend':
      defend(state, move.word, table);
      break;
    case 'concede':
      defend(state, undefined, table);
      break;
    case 'resign':
      withdraw(state, seat, 'resigned', table);
      break;
    case 'veto': {
      const latecomer = vetoed({ ...state, viewer: seat }, move.seat);
      if (latecomer !== undefined) remove(state, { seat: latecomer, reason: 'vetoed', rival: seat }, table);
    }
  }
}

/** 5: the last player left wins a point for each who began the game, but no fewer than 4 or more than 8. */
function scores(state: State): number[] {
  const alive = survivors(state);
  const prize = alive.length === 1 ? Math.min(8, Math.max(4, state.starters)) : 0;
  return range(state.seats).map((seat) => (seat === alive[0] ? prize : 0));
}

export const rules: Game<Ghost> = {
  version: 1,
  data: DICTIONARY_VERSION,
  options: {},
  move: moveSchema,

  setup: ({ seats }) => ({
    starters: seats,
    seats,
    turn: 0,
    reached: 0,
    question: 1,
    letters: '',
    last: null,
    defending: false,
    removals: [],
  }),

  prompts,
  view: (state, viewer) => ({
    ...state,
    viewer,
    last: state.last && { ...state.last },
    removals: state.removals.map((removal) => ({ ...removal })),
  }),
  choices,
  check,

  apply(state, moves, table) {
    for (const { seat, move } of moves) play(state, seat, move, table);
  },

  on(state, happening, table) {
    if (happening.type === 'leave') withdraw(state, happening.seat, 'left', table);
    else if (happening.type === 'timeout' && state.defending) defend(state, undefined, table);
    else if (happening.type === 'timeout') withdraw(state, happening.seat, 'timedOut', table);
    else if (happening.type === 'join') {
      state.seats++;
      table.say({ type: 'joined', seat: happening.seat }, 'everyone');
    }
  },

  // 4: players may be added until the last in the order begins their first turn.
  admits: (view, former) => former === undefined && survivors(view).some((seat) => seat > view.reached),

  scores,
  outcome(state) {
    const winners = survivors(state);
    return winners.length === 1 ? { winners } : undefined;
  },
  rewards: (state, { duel }) => (duel ? { referee: 8 } : { points: scores(state), referee: 8 }),
  linger: (events) => (events.some(({ type }) => type === 'removal') ? VERDICT_MS : 0),
};
