// Eleusis as Ackanomic's rule 1250.23 has it, with the decks of 1250.5 and 1250.6. Where that is silent, or
// was written for play by e-mail:
// - Deus has no time limit there. Here Deus's clock may run out twice on a question, and the third ends the round;
// - a Prophet is declared with a play and takes office once Deus has judged it, unless out of cards or expelled;
// - a Prophet who calls a No Play wrong names the card in the same breath, and a silent Prophet has called "right";
// - sudden death, once begun, lasts for the round;
// - errors are claimed and voted on before the next round, not during it;
// - a table may fix the deck, or stop before everyone has been Deus.
import type { Game, Prompt, Seat, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { endRound, openRule, review, vote } from './aftermath';
import { DECKS, packOf, sortCards, takeStarter, type Card } from './cards';
import { clerk } from './clerk';
import { isUnderWay, scientists } from './layout';
import { check, choices } from './legal';
import { leadersOf, prizesFor, totalsOf } from './scoring';
import { eventSchema, HAND_SIZE, MOST_HINTS, moveSchema, noteId, viewSchema } from './shapes';
import type { Eleusis, Move, State, Terms, Verdict } from './shapes';
import { settle } from './verdict';
import { view } from './view';

/** How many times Deus's clock must run out on one question to end the round. */
const DEUS_CLOCKS = 3;

/** How long, in milliseconds, people are given to take in a verdict, a change of fortune and a vote. */
const LINGER = { verdict: 1100, upset: 2200, vote: 3500 };

function freshRound(deus: Seat, seats: number): Omit<State, 'rounds' | 'fixedDeck' | 'sheet' | 'gone'> {
  return {
    phase: 'devising',
    deus,
    terms: null,
    starter: null,
    plays: [],
    pending: null,
    turn: (deus + 1) % seats,
    prophet: null,
    pastProphets: [],
    expelled: [],
    counted: 0,
    suddenDeath: false,
    hints: [],
    lapses: 0,
    awaited: [],
    accusers: [],
    hands: range(seats).map(() => []),
    stock: [],
    discards: [],
    packs: 0,
  };
}

function setup({ seats, options: { rounds, deck } }: Table<Eleusis>): State {
  const fixedDeck = deck === 'any' ? null : deck;
  return { ...freshRound(0, seats), rounds: Math.min(rounds, seats), fixedDeck, sheet: [], gone: [] };
}

/** Each player is Deus in turn. The cards wait for the rule, since Deus chooses the deck. */
function beginRound(state: State, table: Table<Eleusis>): void {
  Object.assign(state, freshRound(state.sheet.length, table.seats));
  table.say({ type: 'roundBegun', deus: state.deus }, 'everyone');
}

/** Fourteen cards to each Scientist, and a starter. */
function dealCards(state: State, terms: Terms, table: Table<Eleusis>): void {
  const handSizes = range(table.seats).map((seat) => (seat === state.deus ? 0 : HAND_SIZE));
  const { hands, stock } = table.deal(packOf(terms), handSizes);
  state.terms = { ...terms };
  state.hands = hands.map(sortCards);
  state.starter = takeStarter(stock);
  state.stock = stock;
  state.packs = 1;
  state.phase = 'playing';
  state.lapses = 0;
  table.say({ type: 'dealt', starter: state.starter }, 'everyone');
}

/** A string of cards, or with none a No Play, which shows the whole hand. Any Prophet speaks before Deus. */
function attempt(state: State, cards: Card[] | null, prophesy: boolean, table: Table<Eleusis>): void {
  const seat = state.turn;
  state.pending = {
    seat,
    noPlay: !cards,
    cards: [...(cards ?? at(state.hands, seat))],
    call: null,
    prophesy,
  };
  state.phase = state.prophet ? 'calling' : 'judging';
  table.say(cards ? { type: 'played', seat, cards: [...cards] } : { type: 'noPlay', seat }, 'everyone');
}

function judge(state: State, seat: Seat, { right, card }: Verdict, table: Table<Eleusis>): void {
  const { pending } = state;
  if (!pending) return;
  if (state.phase === 'calling') {
    pending.call = { right, card };
    state.phase = 'judging';
    table.say({ type: 'called', seat, right }, 'everyone');
    return;
  }
  state.lapses = 0;
  settle(state, pending, { right, card }, table);
  passTurn(state, table);
}

/** The round is over when the player is out of cards, or no Scientist is left. */
function passTurn(state: State, table: Table<Eleusis>): void {
  const remaining = scientists(state, table.seats);
  const next = remaining.find((seat) => seat > state.turn) ?? remaining[0];
  const out = at(state.hands, state.turn).length === 0;
  if (out || next === undefined) {
    endRound(state, out ? 'out' : 'expelled', table);
  } else {
    state.turn = next;
    state.phase = 'playing';
  }
}

function giveHint(state: State, text: string, table: Table<Eleusis>): void {
  state.hints.push(text);
  table.say({ type: 'hinted', text }, 'everyone');
}

function makeMove(state: State, seat: Seat, move: Move, table: Table<Eleusis>): void {
  if (move.type === 'rule') dealCards(state, move.terms, table);
  else if (move.type === 'play') attempt(state, move.cards, move.prophesy, table);
  else if (move.type === 'noPlay') attempt(state, null, move.prophesy, table);
  else if (move.type === 'judge') judge(state, seat, move, table);
  else if (move.type === 'hint') giveHint(state, move.text, table);
  else if (move.type === 'open') openRule(state, at(move.opens, 0).text, table);
  else if (move.type === 'review') review(state, seat, move.error, table);
  else if (move.type === 'vote') vote(state, seat, move.error, table);
  // What is left is Deus giving up, on showing the rule or on judging by it.
  else if (state.phase === 'opening') openRule(state, undefined, table);
  else endRound(state, 'abandoned', table);
}

function timeOut(state: State, seat: Seat, table: Table<Eleusis>): void {
  const { phase } = state;
  if (phase === 'playing') attempt(state, [table.pick(at(state.hands, seat))], false, table);
  else if (phase === 'calling') judge(state, seat, { right: true, card: null }, table);
  else if (phase === 'opening') openRule(state, undefined, table);
  else if (phase === 'review') review(state, seat, false, table);
  else if (phase === 'voting') vote(state, seat, false, table);
  // What is left is Deus, making the rule or judging by it.
  else if (++state.lapses < DEUS_CLOCKS) table.say({ type: 'lapsed', seat }, 'everyone');
  else endRound(state, phase === 'devising' ? 'skipped' : 'abandoned', table);
}

function questions({ phase, deus, plays, lapses, turn, prophet, awaited }: State): Prompt[] {
  const id = `${phase}-${deus}-${plays.length}-${lapses}`;
  switch (phase) {
    case 'devising':
      return [{ id, seat: deus, clock: 'long' }];
    case 'playing':
      return [{ id, seat: turn, clock: 'long' }];
    case 'calling':
      return prophet ? [{ id, seat: prophet.seat, clock: 'long' }] : [];
    case 'judging':
      return [{ id, seat: deus, clock: 'long', accepts: ['judge', 'abandon'] }];
    case 'opening':
      return [{ id, seat: deus }];
    case 'review':
    case 'voting':
      return awaited.map((seat) => ({ id: `${id}-${seat}`, seat, clock: 'long' }));
    case 'done':
      return [];
  }
}

/** Deus may give a hint at any time during the play. */
function prompts(state: State): Prompt[] {
  const { deus, hints } = state;
  const hint: Prompt = { id: `hint-${deus}-${hints.length}`, seat: deus, optional: true, accepts: ['hint'] };
  return isUnderWay(state) && hints.length < MOST_HINTS ? [...questions(state), hint] : questions(state);
}

const scores = ({ sheet, hands }: State): number[] => totalsOf(sheet, hands.length);

export const rules: Game<Eleusis> = {
  version: 1,
  options: {
    rounds: { kind: 'integer', initial: 8, min: 1, max: 8, suggested: [1, 2] },
    deck: { kind: 'choice', initial: 'any', values: ['any', ...DECKS] },
  },
  move: moveSchema,
  dealing: { deal: beginRound, view: viewSchema, event: eventSchema },
  setup,
  prompts,
  view,
  choices,
  check,
  clerk,

  apply(state, moves, table) {
    for (const { seat, move } of moves) makeMove(state, seat, move, table);
  },

  on(state, happening, table) {
    if (happening.type === 'timeout') timeOut(state, happening.seat, table);
    if (happening.type === 'join') state.gone = state.gone.filter((seat) => seat !== happening.seat);
    if (happening.type !== 'leave') return;
    // A bot takes the seat, but a Deus takes the rule away with them.
    state.gone.push(happening.seat);
    if (happening.seat === state.deus && isUnderWay(state)) endRound(state, 'abandoned', table);
  },

  admits: (_, former) => former !== undefined,
  umpire: ({ deus }) => deus,
  holdings: ({ hands, deus }) => [
    { seat: deus, kind: 'rule', note: noteId(deus) },
    ...hands.map((hand, seat) => ({ seat, kind: 'hand', items: [...hand] })),
  ],
  scores,

  outcome(state) {
    const over = state.phase === 'done' && state.sheet.length === state.rounds;
    return over ? { winners: leadersOf(scores(state)) } : undefined;
  },

  // Section 10 pays only an actual Referee, and here Deus always does that work.
  rewards: (state) => ({ points: prizesFor(scores(state)) }),
  linger(events) {
    const types = events.map(({ type }) => type);
    if (types.includes('voted')) return LINGER.vote;
    if (!types.includes('judged')) return 0;
    return types.length > 1 ? LINGER.upset : LINGER.verdict;
  },
};
