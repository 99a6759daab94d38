// Double Crash: Ackanomic rule 1250.12, by Guy Fawkes (Robert Shimmin).
// Deviations: the table's pace replaces the three days. A reply may be 0, and the owner's device makes it. Replies
// are checked as soon as both targets are opened. Twenty salvos each without a hit are a draw.
import * as v from 'valibot';
import type { Game, Prompt, Refusal, Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { noteSchema, type Notes, opensSchema } from '../../engine/notes';
import { toEach } from '../../engine/rewards';
import { dictionary, DICTIONARY_VERSION } from '../../equipment/dictionary';
import {
  bestCrash,
  crashesOf,
  dutyOf,
  LAST_ROUND,
  latestSalvo,
  opponent,
  salvoSize,
  SEATS,
  targetId,
  tentativeWinner,
  winnerOf,
  WORD_LENGTH,
} from './crashes';
import type { DoubleCrash, Fault, Move, Shot, Side, State, View } from './shapes';

type Objection = Refusal<DoubleCrash['refusal']> | undefined;

/** Enough of a cheat's target to show what was wrong with it. */
const LONGEST_SHOWN = 12;

const moveSchema = v.variant('type', [
  v.object({ type: v.literal('target'), note: noteSchema }),
  v.object({ type: v.literal('salvo'), words: v.array(v.string()) }),
  v.object({ type: v.literal('reply'), crashes: v.array(v.number()) }),
  v.object({ type: v.literal('open'), opens: opensSchema }),
  v.object({ type: v.literal('resign') }),
]);

/** Targets and salvos are five-letter words from the official dictionary. */
export function checkWord(word: string): Objection {
  if (word.length !== WORD_LENGTH) return { code: 'notFiveLetters', detail: word.slice(0, LONGEST_SHOWN) };
  return dictionary.has(word) ? undefined : { code: 'notAWord', detail: word };
}

function check(view: View, move: Move): Objection {
  const { viewer } = view;
  const duty = dutyOf(view, viewer);
  if (viewer === null || !duty) return { code: 'notNow' };
  if (move.type === 'resign') return undefined;
  if (move.type !== duty) return { code: duty === 'target' ? 'targetFirst' : 'notNow' };
  const size = salvoSize(view.round);
  switch (move.type) {
    case 'target': {
      const { id, to, text } = move.note;
      if (id !== targetId(viewer) || to.length > 0) return { code: 'notOwnTarget' };
      // Only its owner's device has the text. What it lets through is caught when the note is opened.
      return text === null ? undefined : checkWord(text);
    }
    case 'salvo':
      if (move.words.length !== size) return { code: 'salvoSize', detail: String(size) };
      return move.words.map(checkWord).find(Boolean);
    case 'reply': {
      const possible = move.crashes.every(
        (count) => Number.isInteger(count) && count >= 0 && count <= WORD_LENGTH,
      );
      return possible && move.crashes.length === size ? undefined : { code: 'badReply' };
    }
    case 'open':
      return move.opens.length === 1 && move.opens[0]?.id === targetId(viewer)
        ? undefined
        : { code: 'notOwnTarget' };
  }
}

function clerk(view: View, notes: Notes): Move | undefined {
  if (view.viewer === null) return undefined;
  const id = targetId(view.viewer);
  const [target, duty] = [notes[id], dutyOf(view, view.viewer)];
  if (target === undefined) return undefined;
  if (duty === 'open') return { type: 'open', opens: [{ id, text: target }] };
  if (duty !== 'reply') return undefined;
  const salvo = latestSalvo(at(view.sides, opponent(view.viewer)));
  return { type: 'reply', crashes: salvo.map(({ word }) => crashesOf(word, target)) };
}

function blame(state: State, seat: Seat, fault: Fault, table: Table<DoubleCrash>): void {
  at(state.sides, seat).fault = fault;
  table.say({ type: 'fault', seat, fault }, 'everyone');
}

/** A target that is no five-letter word loses, and so does any false reply. */
function open(state: State, seat: Seat, target: string, table: Table<DoubleCrash>): void {
  const shown = target.slice(0, LONGEST_SHOWN);
  at(state.sides, seat).target = shown;
  table.say({ type: 'open', seat, target: shown }, 'everyone');
  const shots = at(state.sides, opponent(seat)).salvos.flat();
  if (checkWord(target)) blame(state, seat, 'badTarget', table);
  else if (shots.some(({ word, crashes }) => crashes !== crashesOf(word, target)))
    blame(state, seat, 'falseReply', table);
}

/** Giving up ends the game at once, unless the other target is just about to be checked. */
function withdraw(state: State, seat: Seat, fault: Fault, table: Table<DoubleCrash>): void {
  const side = at(state.sides, seat);
  if (side.fault || side.target !== null) return;
  blame(state, seat, fault, table);
  if (state.phase !== 'open') state.phase = 'over';
}

function play(state: State, seat: Seat, move: Move, table: Table<DoubleCrash>): void {
  const side = at(state.sides, seat);
  switch (move.type) {
    case 'target':
      side.hasTarget = true;
      table.say({ type: 'target', seat }, 'everyone');
      break;
    case 'salvo':
      side.salvos.push(move.words.map((word) => ({ word, crashes: null })));
      state.first ??= seat;
      table.say({ type: 'salvo', seat }, 'everyone');
      break;
    case 'reply': {
      const shots = latestSalvo(at(state.sides, opponent(seat)));
      for (const [place, shot] of shots.entries()) shot.crashes = at(move.crashes, place);
      table.say({ type: 'reply', seat: opponent(seat), shots: copySalvo(shots) }, 'everyone');
      break;
    }
    case 'open':
      open(state, seat, at(move.opens, 0).text, table);
      break;
    case 'resign':
      withdraw(state, seat, 'resigned', table);
      break;
  }
}

/** A round lasts until each player has done all that it requires, or failed to. */
function endRound(state: State): void {
  if (state.phase === 'over' || SEATS.some((seat) => dutyOf(state, seat))) return;
  if (state.phase === 'open' || state.sides.some(({ fault }) => fault)) state.phase = 'over';
  else if (state.phase === 'salvo') state.phase = 'reply';
  else if (tentativeWinner(state) !== null || state.round === LAST_ROUND) state.phase = 'open';
  else Object.assign(state, { phase: 'salvo', round: state.round + 1, first: null });
}

/**
 * Salvos are a race, since the first posted wins a tie. On a shared device a race starts with whoever has waited
 * longest, which is whoever replied first. So the second to post is listed first, and the lead alternates.
 */
function prompts(state: State): Prompt[] {
  const order = state.first === 0 ? SEATS.toReversed() : SEATS;
  return order.flatMap((seat): Prompt[] => {
    const duty = dutyOf(state, seat);
    if (!duty) return [];
    const prompt: Prompt = { id: `${duty}-${state.round}`, seat };
    if (duty === 'salvo') return [{ ...prompt, race: true, clock: 'long' }];
    return [duty === 'target' ? { ...prompt, clock: 'long' } : prompt];
  });
}

function copySalvo(salvo: Shot[]): Shot[] {
  return salvo.map((shot) => ({ ...shot }));
}

export const rules: Game<DoubleCrash> = {
  version: 1,
  data: DICTIONARY_VERSION,
  options: {},
  move: moveSchema,

  setup: ({ duel }) => ({
    phase: 'salvo',
    round: 1,
    first: null,
    challenged: duel ? opponent(0) : null,
    sides: SEATS.map((): Side => ({ hasTarget: false, target: null, salvos: [], fault: null })),
  }),

  prompts,

  view(state, viewer) {
    // Nobody is shown the opening salvo that their target is yet to be chosen against.
    const shown = (seat: Seat): boolean => seat === viewer || at(state.sides, opponent(seat)).hasTarget;
    const sides = state.sides.map((side, seat) => ({
      ...side,
      salvos: side.salvos.map((salvo) => (shown(seat) ? copySalvo(salvo) : [])),
    }));
    return { ...state, viewer, sides };
  },

  choices: () => [],
  check,
  clerk,

  apply(state, moves, table) {
    for (const { seat, move } of moves) play(state, seat, move, table);
    endRound(state);
  },

  on(state, happening, table) {
    // After a timeout the round goes on, since the other player may fail too.
    if (happening.type === 'timeout') blame(state, happening.seat, 'timedOut', table);
    if (happening.type === 'leave') withdraw(state, happening.seat, 'left', table);
    endRound(state);
  },

  holdings: ({ sides }) => sides.map((_, seat) => ({ seat, kind: 'target', note: targetId(seat) })),
  scores: ({ sides }) => sides.map(bestCrash),
  outcome(state) {
    if (state.phase !== 'over') return undefined;
    return { winners: SEATS.filter((seat) => seat === winnerOf(state)) };
  },
  rewards: (_, { winners, duel }) => (duel ? {} : { money: toEach(winners, 25, SEATS.length) }),
};
