// Ye Olde Rusty Lantern, Ackanomic rule 1250.18. The ante is always in A$, and the tale has a greatest length.
// The whole tale is one dealt hand, since opening it any earlier would show everyone's cards.
import { cardsOf } from '../../engine/custom-deck';
import type { Game, Happening, Prompt, Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { tidyLine, tidyWord } from '../../equipment/words';
import { fallAsleep, getUp, giveTurn, newPerson, place, sitDown } from './benches';
import { freshCards, handOut } from './cards';
import { ANSWERS, askedSeats, BARD_ASIDES, BARKEEP_ASIDES, check, choices, hasFreeBench } from './legal';
import { CARD_LENGTH, HAND_SIZE, MOST_CARDS, TALE_SIZE } from './limits';
import { tellAll } from './news';
import { answerInterruption, attempt, deny, findPlay, finish, interrupt, pass, verify } from './plays';
import {
  eventSchema,
  type Lantern,
  type Move,
  moveSchema,
  type Phase,
  type State,
  viewSchema,
} from './shapes';
import { STORY_CARDS } from './english/deck';
import { undecidedIn, view } from './view';

type Tavern = Table<Lantern>;

function setup({ roles, options, duel }: Tavern): State {
  const order = roles.flatMap((role, seat) => (role === 'player' ? [seat] : []));
  const cards = options.cards ? cardsOf(options.cards) : STORY_CARDS;
  return {
    phase: 'opening',
    barkeep: roles.indexOf('judge'),
    // A duel seats two, and has no bench to spare.
    benches: duel ? order.length : Math.max(options.benches, order.length),
    people: roles.map((role) => newPerson(role === 'player' ? 'seated' : 'barkeep')),
    order,
    turn: null,
    elements: [...cards],
    deck: [...cards],
    burned: [],
    looseEnds: [],
    tale: [],
    aside: null,
    room: TALE_SIZE,
    attempts: 0,
    interruptions: [],
    decided: [],
    sleeper: null,
    winner: null,
    news: [],
    question: 0,
  };
}

function begin(state: State, first: Seat, table: Tavern): void {
  const sizes = state.people.map(({ status }) => (status === 'seated' ? HAND_SIZE : 0));
  const { hands, stock } = table.deal(state.deck, sizes);
  state.people.forEach((person, seat) => Object.assign(person, { hand: at(hands, seat), newcomer: false }));
  state.deck = stock;
  state.phase = 'turn';
  giveTurn(state, first);
  tellAll(state, 'began', first);
}

function stock(state: State, names: string[]): void {
  const cards = freshCards(names, state.elements);
  state.elements.push(...cards);
  state.deck.push(...cards);
  tellAll(state, 'stocked', state.barkeep);
}

function endTale(state: State): void {
  state.phase = 'over';
  tellAll(state, 'ended', state.barkeep);
}

/** The Bard who made the last successful play, if they have no cards and there are no Loose Ends. */
function claimantOf({ tale, looseEnds, order, people }: State): Seat | undefined {
  const seat = tale.at(-1)?.seat;
  if (seat === undefined || !order.includes(seat) || looseEnds.length > 0) return undefined;
  return at(people, seat).hand.length === 0 ? seat : undefined;
}

/** What must be seen to first. The Barkeep replies to a play before any interruption of it. */
function phaseOf(state: State): Phase {
  if (['opening', 'ending', 'over'].includes(state.phase)) return state.phase;
  if (state.people.some(({ owed }) => owed > 0)) return 'short';
  // No card is played in a suspended tale, so one that awaits a reply goes on waiting.
  const suspended = state.order.length < 2;
  if (state.aside?.status === 'pending') return suspended ? 'suspended' : 'verdict';
  if (state.interruptions.length > 0) return suspended ? 'suspended' : 'interruption';
  if (state.sleeper !== null) return 'sleeper';
  if (claimantOf(state) !== undefined) return undecidedIn(state).length > 0 ? 'lastOrders' : 'ending';
  return suspended ? 'suspended' : 'turn';
}

/** Makes a change, does the bookkeeping that follows from it, and announces the news. */
function step(state: State, table: Tavern, change: () => void): void {
  const earlier = state.news.splice(0);
  change();
  handOut(state, table);
  // It takes no judgement to deny an interruption whose card was not held.
  while (phaseOf(state) === 'interruption' && !at(state.interruptions, 0).held) {
    answerInterruption(state, 'overrule');
    handOut(state, table);
    state.question++;
  }
  const phase = phaseOf(state);
  if (phase !== state.phase) state.question++;
  // Once a win is off, whoever let it stand has a say on the next.
  if (phase === 'turn') state.decided = [];
  if (phase === 'ending' && state.winner === null) {
    state.winner = at(state.tale, state.tale.length - 1).seat;
    tellAll(state, 'won', state.winner);
  }
  state.phase = phase;
  for (const item of state.news) table.say({ ...item }, 'everyone');
  if (state.news.length === 0) state.news = earlier;
}

function makeMove(state: State, seat: Seat, move: Move, table: Tavern): void {
  const { aside, sleeper, turn } = state;
  // Last orders is one question to many Bards, and stays open for the others.
  if (state.phase !== 'lastOrders' && ANSWERS[state.phase].includes(move.type)) state.question++;
  switch (move.type) {
    case 'begin':
      begin(state, move.seat, table);
      break;
    case 'tell':
      attempt(state, seat, move.card, move.text);
      break;
    case 'pass':
      pass(state, seat, move.card);
      break;
    case 'verify':
      if (aside) verify(state, aside, move.loose, move.ties);
      break;
    case 'deny':
      if (aside) deny(state, aside, move.reason);
      break;
    case 'interrupt': {
      const play = findPlay(state, move.play);
      if (play) interrupt(state, seat, play, move.card);
      break;
    }
    case 'allow':
    case 'overrule':
    case 'late':
      answerInterruption(state, move.type);
      break;
    case 'stand':
      state.decided.push(seat);
      break;
    case 'time':
      state.decided = [...state.order];
      break;
    case 'finish':
      finish(state, seat, move.text);
      break;
    case 'asleep':
      if (turn !== null) fallAsleep(state, turn);
      break;
    case 'evict':
      if (sleeper !== null) getUp(state, sleeper, 'under');
      break;
    case 'spare':
      state.sleeper = null;
      break;
    case 'return':
      sitDown(state, seat);
      break;
    case 'place':
      place(state, move.seat, move.after);
      break;
    case 'replace':
      Object.assign(state, { elements: [], deck: [] });
      stock(state, move.cards);
      break;
    case 'add':
      stock(state, move.cards);
      break;
    case 'end':
      endTale(state);
      break;
  }
}

/** What is done for a seat whose time runs out. A silent Barkeep gives the benefit of the doubt. */
function defaultMove(state: State, seat: Seat): Move {
  const defaults: Partial<Record<Phase, Move>> = {
    turn: { type: 'asleep' },
    verdict: { type: 'verify', loose: false, ties: [] },
    interruption: { type: 'allow' },
    sleeper: { type: 'evict' },
    lastOrders: { type: 'stand' },
    ending: { type: 'finish', text: '' },
  };
  return defaults[state.phase] ?? choices(view(state, seat))[0] ?? { type: 'end' };
}

function befall(state: State, happening: Happening<Lantern['options']>, table: Tavern): void {
  if (happening.type === 'stirred' || happening.type === 'options') return;
  const { seat } = happening;
  if (happening.type === 'timeout') makeMove(state, seat, defaultMove(state, seat), table);
  else if (happening.type === 'join') sitDown(state, seat);
  else if (happening.type === 'absence') at(state.people, seat).away = happening.away;
  else if (seat === state.barkeep) endTale(state);
  else if (seat === state.winner) finish(state, seat, '');
  else getUp(state, seat, 'gone');
}

function prompts(state: State): Prompt[] {
  const { phase, question } = state;
  const owed = askedSeats({ ...state, undecided: undecidedIn(state) }).map((seat): Prompt => ({
    id: `${phase}-${question}`,
    seat,
    accepts: [...ANSWERS[phase]],
    ...(phase !== 'lastOrders' && { clock: 'long' }),
  }));
  const asides = state.people.flatMap(({ status, acts }, seat): Prompt[] => {
    const accepts = [...(status === 'barkeep' ? BARKEEP_ASIDES : BARD_ASIDES)];
    return status === 'gone' ? [] : [{ id: `aside-${seat}-${acts}`, seat, optional: true, accepts }];
  });
  return [...owed, ...asides];
}

export const rules: Game<Lantern> = {
  version: 2,
  options: {
    benches: { kind: 'integer', initial: 28, min: 2, max: 28 },
    cards: {
      kind: 'cards',
      initial: '',
      usual: STORY_CARDS,
      min: 2 * HAND_SIZE,
      max: MOST_CARDS,
      perPlayer: HAND_SIZE,
      length: CARD_LENGTH,
      // The notation sets cards off with these.
      barred: ':;',
      tidy: tidyLine,
      keyOf: tidyWord,
    },
  },
  move: moveSchema,
  // The cards are dealt on `begin`, once the Barkeep has had the chance to change the deck.
  dealing: { deal: () => undefined, view: viewSchema, event: eventSchema },
  mindsAbsence: true,
  setup,
  prompts,
  view,
  choices,
  check,
  apply(state, moves, table) {
    for (const { seat, move } of moves) {
      at(state.people, seat).acts++;
      step(state, table, () => makeMove(state, seat, move, table));
    }
  },
  on: (state, happening, table) => step(state, table, () => befall(state, happening, table)),
  admits: (seen, former) => former !== seen.barkeep && hasFreeBench(seen),
  holdings: ({ people }) => people.map(({ hand }, seat) => ({ seat, kind: 'hand', items: [...hand] })),
  scores: ({ people }) => people.map(({ ales }) => ales),
  outcome: ({ phase, winner }) =>
    phase === 'over' ? { winners: winner === null ? [] : [winner] } : undefined,
  rewards: ({ people }) => ({
    fairPlay: people.map(({ ales }) => ales),
    antes: people.map(({ antes }) => antes),
  }),
  // Time to read a passage, and to interrupt it, before a bot goes on.
  linger: (events) => (events.some(({ type }) => type === 'attempted') ? 4000 : events.length > 0 ? 1500 : 0),
};
