// Hackers, by B4UDW3RK5. The turn is in turn.ts, and the cards in cards.ts. Where the manual is silent:
// - a card's own draws come from the DECK alone, and a Phone Tap may take those from the bottom too;
// - an empty SNOOP space is filled as soon as a card is returned;
// - HACK THE PLANET is called once, and nothing shields against it;
// - the game stops after 60 turns, since three players need never empty the DECK;
// - a tie has no winner, and a bot plays on for anyone who leaves.
import type { Game, Prompt, Seat, Table, Viewer } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { automaticMove } from './automatic';
import { CARDS, scoreOf, without, type Card } from './cards';
import { check, choices } from './legal';
import { copyEvent, publicFace, replenish, report } from './piles';
import { rightOf, seatOnTurn } from './seats';
import { eventSchema, moveSchema, viewSchema } from './shapes';
import type { Hackers, HackersEvent, Move, State, View } from './shapes';
import { askToFile, defend, deliver, discard, draw, file, pass, remove, snoop, trim } from './turn';

/** How long, in milliseconds, people are given to take in a filed card and the call. */
export const LINGER = { filed: 1000, called: 2400 };

const STARTER = 0;
/** The Hacker who is left out of the shuffle, and by custom out of the game. */
const RESERVE: Card = 'cereal';

function setup({ seats, options }: Table<Hackers>): State {
  return {
    openSource: options.openSource,
    encrypting: options.encrypted,
    step: 'bench',
    turn: 0,
    question: 0,
    calledOn: null,
    shouted: range(seats).map(() => false),
    benched: null,
    deck: [...CARDS],
    snoop: null,
    hands: range(seats).map(() => []),
    files: range(seats).map(() => []),
    faceDown: [],
    removed: [],
    payload: null,
    attacker: null,
    targets: [],
    log: [],
  };
}

/** The starter is dealt three cards, the player on their right one, and the rest two. */
function handSizes(state: State): number[] {
  return state.hands.map((_, seat) => {
    if (seat === STARTER) return 3;
    return seat === rightOf(state, STARTER) ? 1 : 2;
  });
}

/** The order of the cards is fixed before anyone moves, so that no choice or delay can change it. */
function shuffle(state: State, table: Table<Hackers>): void {
  const { hands, stock } = table.deal(without(CARDS, RESERVE), handSizes(state));
  state.deck = [...hands.flat(), ...stock, RESERVE];
}

/** One 300 Hacker sits out, and the cards are dealt. The four are alike, so the reserve takes that one's place. */
function bench(state: State, card: Card, table: Table<Hackers>): void {
  state.benched = card;
  state.deck = without(state.deck, RESERVE).map((other) => (other === card ? RESERVE : other));
  state.hands = handSizes(state).map((size) => state.deck.splice(0, size));
  report(state, { type: 'benched', seat: STARTER, card }, table);
  replenish(state, table);
  askToFile(state, table);
}

export function makeMove(state: State, seat: Seat, move: Move, table: Table<Hackers>): void {
  if (move.type !== 'shout') state.question++;
  switch (move.type) {
    case 'bench':
      bench(state, move.card, table);
      break;
    case 'file':
      if (state.step === 'payload') deliver(state, move.card, true, table);
      else file(state, move.card, move.end, table);
      break;
    case 'remove':
      remove(state, move.card, table);
      break;
    case 'return':
      if (state.step === 'payload') deliver(state, move.card, false, table);
      else (state.step === 'trim' ? trim : discard)(state, move.card, table);
      break;
    case 'shield':
      defend(state, seat, move.card, table);
      break;
    case 'allow':
      defend(state, seat, null, table);
      break;
    case 'draw':
      draw(state, move.end, table);
      break;
    case 'snoop':
      snoop(state, table);
      break;
    case 'pass':
      pass(state, move.left, move.right, table);
      break;
    case 'shout':
      state.shouted[seat] = true;
      report(state, { type: 'answered', seat }, table);
      break;
  }
}

export const askedSeat = (state: State): Seat =>
  state.step === 'defend' ? at(state.targets, 0) : seatOnTurn(state);

/** The call may be answered at any time. The turn's own prompt takes that too, as bots answer no other. */
function prompts(state: State): Prompt[] {
  const seat = askedSeat(state);
  const id = `${state.step}-${state.question}${state.shouted[seat] ? '!' : ''}`;
  const silent =
    state.calledOn === null ? [] : range(state.hands.length).filter((other) => !state.shouted[other]);
  return [
    { id, seat, ...(state.step === 'file' && { clock: 'long' }) },
    ...silent.map((other): Prompt => ({ id: 'shout', seat: other, optional: true, accepts: ['shout'] })),
  ];
}

function view(state: State, seat: Viewer): View {
  const seesHandOf = (holder: Seat): boolean => state.openSource || holder === seat;
  return {
    seat,
    step: state.step,
    turn: state.turn,
    asked: state.step === 'over' ? null : askedSeat(state),
    question: state.question,
    calledOn: state.calledOn,
    shouted: [...state.shouted],
    attacker: state.attacker,
    benched: state.benched,
    deck: state.deck.length,
    snoop: state.snoop,
    payload: seesHandOf(seatOnTurn(state)) ? state.payload : null,
    hands: state.hands.map((hand, holder) => hand.map((card) => (seesHandOf(holder) ? card : null))),
    files: state.files.map((files, owner) =>
      files.map((card) => (owner === seat ? card : publicFace(state, card))),
    ),
    encrypted: seat === null ? [] : at(state.files, seat).filter((card) => state.faceDown.includes(card)),
    log: state.log.map(copyEvent),
  };
}

/** Face-down cards are left out, since the scores are public. */
const scores = ({ files, faceDown }: State): number[] =>
  files.map((cards) => scoreOf(without(cards, ...faceDown)));

export const rules: Game<Hackers> = {
  version: 1,
  options: { openSource: { kind: 'switch', initial: false }, encrypted: { kind: 'switch', initial: false } },
  move: moveSchema,
  dealing: { deal: shuffle, view: viewSchema, event: eventSchema },
  setup,
  prompts,
  view,
  choices,
  check,
  holdings: ({ hands, files, faceDown }) =>
    hands.flatMap((hand, seat) => [
      { seat, kind: 'hand', items: [...hand] },
      { seat, kind: 'encrypted', items: at(files, seat).filter((card) => faceDown.includes(card)) },
    ]),
  scores,

  apply(state, moves, table) {
    for (const { seat, move } of moves) makeMove(state, seat, move, table);
  },

  on(state, happening, table) {
    // A seat that has been left is still prompted, so a bot takes it over.
    if (happening.type === 'timeout')
      makeMove(state, happening.seat, automaticMove(view(state, happening.seat)), table);
  },

  outcome(state) {
    if (state.step !== 'over') return undefined;
    const totals = scores(state);
    const highest = range(totals.length).filter((seat) => totals[seat] === Math.max(...totals));
    return { winners: highest.length === 1 ? highest : [] };
  },

  linger(events) {
    const has = (type: HackersEvent['type']): boolean => events.some((event) => event.type === type);
    if (has('called')) return LINGER.called;
    return has('filed') ? LINGER.filed : 0;
  },
};
