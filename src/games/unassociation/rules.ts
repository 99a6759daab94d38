// Word un-association: Ackanomic rule 1250.19, by The Gingham Wearer (Tom Walmsley).
// Deviations: the table's pace replaces the days, the players vote where there is no judge, the Linker notes the
// link beforehand, the 30 points are an option, and the caps below keep a match finite.
import type { Game, Prompt, Seat, SeatMove, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Opens } from '../../engine/notes';
import { DICTIONARY_VERSION } from '../../equipment/dictionary';
import { singleHighest } from '../../equipment/numbers';
import { LINKS_VERSION } from '../../equipment/word-links';
import { acceptedWords, PENALTY, plainWord, pointsFor, targetOf } from './answers';
import { attemptOf, check, checkWord, isAsked, linkId, moveSchema, openMove } from './legal';
import type { Ballot, Move, Phase, Round, State, Unassociation } from './shapes';
import { starters } from './starters';

type Room = Table<Unassociation>;

export const MOST_TRIES = 3;
export const MOST_TIED_CYCLES = 10;
export const MOST_CYCLES = 50;
const REVEAL_MS = 4500;

function newRound(number: number, linker: Seat, from: string): Round {
  return { number, linker, from, to: '', sentBack: [], answers: [] };
}

function ask(state: State, phase: Phase, seats: Seat[]): void {
  state.phase = phase;
  state.owing = seats;
  state.question++;
}

function confused({ players, round }: State): Seat[] {
  return players.filter((seat) => seat !== round.linker);
}

function leader({ players, scores }: State): Seat[] {
  const best = singleHighest(players.map((seat) => at(scores, seat)));
  return best === null ? [] : [at(players, best)];
}

/** Everyone has been Linker as often. Says whether that is the end. */
function closeCycle(state: State): boolean {
  const reached = state.players.some((seat) => at(state.scores, seat) >= targetOf(state));
  const { idle } = state;
  state.idle = true;
  state.cycles++;
  if (reached && leader(state).length > 0) return true;
  if (reached) state.tiedCycles++;
  return idle || state.tiedCycles > MOST_TIED_CYCLES || state.cycles >= MOST_CYCLES;
}

/** The next Linker goes on from the last word that stood. */
function endRound(state: State, accepted: string[], points: number[], table: Room): void {
  const { round, players } = state;
  state.scores = state.scores.map((score, seat) => score + at(points, seat));
  state.last = { round, accepted, points };
  table.say({ type: 'ended', accepted: [...accepted] }, 'everyone');
  const next = players.find((seat) => seat > round.linker);
  state.round = newRound(round.number + 1, next ?? at(players, 0), round.to || round.from);
  if (next === undefined && closeCycle(state)) ask(state, 'over', []);
  else ask(state, 'pose', [state.round.linker]);
}

function endWithNoWord(state: State, penalty: number, table: Room): void {
  state.round.to = '';
  const points = state.scores.map((_, seat) => (seat === state.round.linker ? penalty : 0));
  endRound(state, [], points, table);
}

function start(state: State, word: string): void {
  state.round.from = word;
  ask(state, 'pose', [state.round.linker]);
}

function askToVet(state: State): void {
  ask(state, 'vet', state.judge === null ? confused(state) : [state.judge]);
}

/** A word that is itself linked to the last goes back, with no penalty. A tie lets it stand. */
function vet(state: State, objections: boolean[], table: Room): void {
  const { round } = state;
  if (2 * objections.filter(Boolean).length <= objections.length) {
    state.idle = false;
    ask(state, 'guess', confused(state));
    return;
  }
  table.say({ type: 'sentBack', word: round.to }, 'everyone');
  round.sentBack.push(round.to);
  round.to = '';
  if (round.sentBack.length < MOST_TRIES) ask(state, 'pose', [round.linker]);
  else endWithNoWord(state, 0, table);
}

function score(state: State, ballots: SeatMove<Ballot>[], table: Room): void {
  const accepted = acceptedWords(state.round, ballots);
  endRound(state, accepted, pointsFor(state, accepted, ballots), table);
}

function askToRule(state: State, table: Room): void {
  const { players, judge, round } = state;
  const voters = (judge === null ? players : [judge]).filter((seat) =>
    round.answers.some(({ word }) => !round.answers.some((own) => own.seat === seat && own.word === word)),
  );
  if (voters.length > 0) ask(state, 'rule', voters);
  else score(state, [], table);
}

/** The Linker's link is judged with the rest, and counts only if they all fail. */
function showLink(state: State, [note]: Opens, table: Room): void {
  const { round } = state;
  const word = plainWord(note?.text ?? '');
  if (!checkWord(word, [round.from, round.to])) round.answers.push({ seat: round.linker, word });
  askToRule(state, table);
}

/** Takes the answers to the question in hand. Any that are missing get their default. */
function settle(state: State, moves: SeatMove<Move>[], table: Room): void {
  const { round, phase } = state;
  const only = moves[0]?.move;
  if (phase === 'start') {
    start(state, only?.type === 'start' ? only.word : table.pick(starters));
  } else if (only?.type === 'pose') {
    round.to = only.word;
    table.say({ type: 'posed', from: round.from, to: round.to }, 'everyone');
    askToVet(state);
  } else if (phase === 'pose') {
    endWithNoWord(state, state.away.includes(round.linker) ? 0 : PENALTY, table);
  } else if (phase === 'vet') {
    vet(
      state,
      moves.map(({ move }) => move.type === 'vet' && move.direct),
      table,
    );
  } else if (phase === 'guess') {
    round.answers = moves.flatMap(({ seat, move }) =>
      move.type === 'guess' && move.word ? { seat, word: move.word } : [],
    );
    if (state.players.includes(round.linker)) ask(state, 'open', [round.linker]);
    else askToRule(state, table);
  } else if (phase === 'open') {
    showLink(state, only?.type === 'open' ? only.opens : [], table);
  } else if (phase === 'rule') {
    score(
      state,
      moves.flatMap(({ seat, move }) => (move.type === 'rule' ? { seat, move } : [])),
      table,
    );
  }
}

/** A leaver drops out, and a judge's work passes to the players. */
function leave(state: State, seat: Seat, table: Room): void {
  const { phase, round, judge } = state;
  state.players = state.players.filter((other) => other !== seat);
  state.owing = state.owing.filter((other) => other !== seat);
  if (seat === judge) state.judge = null;
  if (state.players.length < 2) {
    ask(state, 'over', []);
    return;
  }
  if (seat === round.linker && phase === 'start') round.linker = at(state.players, 0);
  if (seat === round.linker && (phase === 'pose' || phase === 'vet')) {
    endWithNoWord(state, 0, table);
    return;
  }
  if (state.owing.length > 0) return;
  if (seat === judge && phase === 'vet') askToVet(state);
  else if (seat === judge && phase === 'rule') askToRule(state, table);
  else settle(state, [], table);
}

/** Guesses are sealed, and so are votes, so that nobody follows the crowd. */
function isSealed({ phase, judge }: State): boolean {
  return phase === 'guess' || (judge === null && (phase === 'vet' || phase === 'rule'));
}

function copyRound(round: Round): Round {
  return { ...round, sentBack: [...round.sentBack], answers: round.answers.map((answer) => ({ ...answer })) };
}

export const rules: Game<Unassociation> = {
  version: 2,
  data: `${DICTIONARY_VERSION} ${LINKS_VERSION}`,
  options: { ceiling: { kind: 'integer', initial: 30, min: 1, max: 100, suggested: [5, 15, 30] } },
  move: moveSchema,
  mindsAbsence: true,

  setup(table) {
    const { roles, options } = table;
    const judge = roles.includes('judge') ? roles.indexOf('judge') : null;
    const state: State = {
      phase: 'start',
      owing: judge === null ? [] : [judge],
      question: 0,
      round: newRound(1, 0, ''),
      players: roles.flatMap((role, seat) => (role === 'player' ? seat : [])),
      judge,
      away: [],
      scores: roles.map(() => 0),
      ceiling: options.ceiling,
      cycles: 0,
      tiedCycles: 0,
      idle: true,
      last: null,
    };
    if (judge === null) settle(state, [], table);
    return state;
  },

  prompts: (state) =>
    state.owing.map((seat): Prompt => {
      const prompt: Prompt = { id: `${state.phase}-${state.question}`, seat, clock: 'long' };
      return isSealed(state) ? { ...prompt, sealed: 'first' } : prompt;
    }),

  view: ({ owing, round, players, away, scores, last, ...rest }, viewer) => ({
    ...rest,
    viewer,
    owing: [...owing],
    round: copyRound(round),
    players: [...players],
    away: [...away],
    scores: [...scores],
    last: last && { round: copyRound(last.round), accepted: [...last.accepted], points: [...last.points] },
  }),

  choices: (view) =>
    view.phase === 'vet' && isAsked(view) ? [false, true].map((direct) => ({ type: 'vet', direct })) : [],

  check,
  clerk: (view, notes) => (view.phase === 'open' && isAsked(view) ? openMove(view.round, notes) : undefined),
  apply: settle,

  on(state, happening, table) {
    if (state.phase === 'over') return;
    if (happening.type === 'leave') leave(state, happening.seat, table);
    // In a sealed round `apply` follows, without that seat's move.
    if (happening.type === 'timeout' && !isSealed(state)) settle(state, [], table);
    if (happening.type === 'absence') {
      state.away = state.away.filter((seat) => seat !== happening.seat);
      if (happening.away) state.away.push(happening.seat);
    }
  },

  holdings: ({ round }) => [{ seat: round.linker, kind: 'link', note: linkId(attemptOf(round)) }],
  scores: ({ scores }) => [...scores],
  outcome: (state) => (state.phase === 'over' ? { winners: leader(state) } : undefined),
  linger: (events) => (events.some(({ type }) => type === 'ended') ? REVEAL_MS : 0),
};
