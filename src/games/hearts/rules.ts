// Hearts as the xat wiki describes it. Where that is silent or contradicts itself:
// - a tie for lowest plays on, however high the scores;
// - a hand of nothing but point cards may play any of them to the first trick;
// - the queen of spades never breaks hearts, and is no heart when a leader "has only hearts".
import type { Game, Prompt, Seat, Table, Viewer } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { DECK, sortCards, type Card } from '../../equipment/cards';
import { seatToPlay, trickAt, tricksFinished } from '../../equipment/trick-history';
import { winningSeat } from '../../equipment/tricks';
import { automaticMove } from './automatic';
import { heartsBroken, penaltiesTaken } from './history';
import { checkPass, checkPlay, OPENING_LEAD, playableCards } from './legal';
import { giverTo } from './passing';
import { isHeart, pointsIn, scoreHand, totalsOf, winnerOf } from './scoring';
import { DIRECTIONS, eventSchema, HAND_SIZE, moveSchema, SEATS, viewSchema } from './shapes';
import type { Hearts, Move, State, View } from './shapes';

/** How long, in milliseconds, people are given to take in a finished trick and a finished hand. */
export const LINGER = { trick: 1600, hand: 3500 };

const EVERY_SEAT = range(SEATS);

function setup(table: Table<Hearts>): State {
  return {
    target: table.options.target,
    sheet: [],
    winner: null,
    phase: 'scored',
    direction: 'hold',
    hands: EVERY_SEAT.map(() => []),
    passes: EVERY_SEAT.map(() => []),
    played: [],
    leaders: [],
  };
}

/** Thirteen cards each. The pass goes left, right, across, then not at all, and round again. */
function deal(state: State, table: Table<Hearts>): void {
  const handSizes = EVERY_SEAT.map(() => HAND_SIZE);
  state.hands = table.deal(DECK, handSizes).hands.map(sortCards);
  state.passes = EVERY_SEAT.map(() => []);
  state.played = [];
  state.leaders = [];
  state.phase = 'passing';
  state.direction = at(DIRECTIONS, state.sheet.length % DIRECTIONS.length);
  table.say({ type: 'dealt', direction: state.direction }, 'everyone');
  if (state.direction === 'hold') startPlay(state);
}

/** Nobody sees the cards coming to them until all four have chosen. */
function pass(state: State, seat: Seat, cards: Card[], table: Table<Hearts>): void {
  state.passes[seat] = sortCards(cards);
  state.hands[seat] = at(state.hands, seat).filter((card) => !cards.includes(card));
  table.say({ type: 'passed', seat }, 'everyone');
  if (state.passes.some((chosen) => chosen.length === 0)) return;

  for (const receiver of EVERY_SEAT) {
    const from = giverTo(receiver, state.direction);
    const received = at(state.passes, from);
    state.hands[receiver] = sortCards([...at(state.hands, receiver), ...received]);
    table.say({ type: 'received', from, cards: [...received] }, [receiver]);
  }
  startPlay(state);
}

/** Whoever now holds the two of clubs leads. */
function startPlay(state: State): void {
  state.phase = 'playing';
  state.leaders = [state.hands.findIndex((hand) => hand.includes(OPENING_LEAD))];
}

function play(state: State, seat: Seat, card: Card, table: Table<Hearts>): void {
  const breaksHearts = isHeart(card) && !heartsBroken(state.played);
  state.hands[seat] = at(state.hands, seat).filter((held) => held !== card);
  state.played.push(card);
  table.say({ type: 'played', seat, card }, 'everyone');
  if (breaksHearts) table.say({ type: 'heartsBroken' }, 'everyone');
  if (state.played.length % SEATS === 0) takeTrick(state, table);
  if (state.played.length === DECK.length) finishHand(state, table);
}

/** The highest card of the suit led takes the trick, and its player leads the next. */
function takeTrick(state: State, table: Table<Hearts>): void {
  const trick = trickAt(state, tricksFinished(state) - 1);
  const taker = winningSeat(trick, SEATS);
  state.leaders.push(taker);
  table.say({ type: 'trickTaken', seat: taker, points: pointsIn(trick.cards) }, 'everyone');
}

function finishHand(state: State, table: Table<Hearts>): void {
  const points = scoreHand(penaltiesTaken(state));
  state.phase = 'scored';
  state.sheet.push(points);
  state.winner = winnerOf(totalsOf(state.sheet), state.target);
  table.say({ type: 'handScored', points: [...points] }, 'everyone');
  table.endHand();
}

function makeMove(state: State, seat: Seat, move: Move, table: Table<Hearts>): void {
  if (move.type === 'pass') pass(state, seat, move.cards, table);
  else play(state, seat, move.card, table);
}

function prompts(state: State): Prompt[] {
  const hand = state.sheet.length;
  if (state.phase === 'playing')
    return [{ id: `play-${hand}-${state.played.length}`, seat: seatToPlay(state) }];
  const choosing = EVERY_SEAT.filter((seat) => at(state.passes, seat).length === 0);
  return choosing.map((seat) => ({ id: `pass-${hand}-${seat}`, seat, clock: 'long' }));
}

function view(state: State, seat: Viewer): View {
  const exchanged = seat !== null && state.phase !== 'passing';
  return {
    seat,
    phase: state.phase,
    direction: state.direction,
    target: state.target,
    sheet: state.sheet.map((points) => points.slice()),
    winner: state.winner,
    played: state.played.slice(),
    leaders: state.leaders.slice(),
    hand: seat === null ? [] : at(state.hands, seat).slice(),
    passed: seat === null ? [] : at(state.passes, seat).slice(),
    received: exchanged ? at(state.passes, giverTo(seat, state.direction)).slice() : [],
  };
}

export const rules: Game<Hearts> = {
  version: 1,
  options: {
    target: { kind: 'integer', initial: 100, min: 1, max: 1000, suggested: [25, 50, 100], live: true },
  },
  move: moveSchema,
  dealing: { deal, view: viewSchema, event: eventSchema },
  setup,
  prompts,
  view,

  choices(seen) {
    if (seen.phase !== 'playing' || seatToPlay(seen) !== seen.seat) return [];
    return playableCards(seen.hand, seen.played).map((card) => ({ type: 'play', card }));
  },

  check({ phase, hand, played }, move) {
    if (move.type === 'pass')
      return phase === 'passing' ? checkPass(hand, move.cards) : { code: 'passingOver' };
    return phase === 'passing' ? { code: 'passFirst' } : checkPlay(hand, played, move.card);
  },

  apply(state, moves, table) {
    for (const { seat, move } of moves) makeMove(state, seat, move, table);
  },

  on(state, happening, table) {
    switch (happening.type) {
      case 'timeout':
        makeMove(state, happening.seat, automaticMove(view(state, happening.seat)), table);
        break;
      case 'options':
        state.target = happening.options.target;
        table.say({ type: 'targetSet', target: state.target }, 'everyone');
        break;
      case 'leave':
        // The seat is still prompted, so a bot takes it over.
        break;
    }
  },

  holdings: ({ hands, passes, phase }) =>
    hands.flatMap((hand, seat) => [
      { seat, kind: 'hand', items: [...hand] },
      { seat, kind: 'pass', items: phase === 'passing' ? [...at(passes, seat)] : [] },
    ]),
  scores: (state) => totalsOf(state.sheet),
  outcome: ({ winner }) => (winner === null ? undefined : { winners: [winner] }),

  linger(events) {
    if (events.some(({ type }) => type === 'handScored')) return LINGER.hand;
    return events.some(({ type }) => type === 'trickTaken') ? LINGER.trick : 0;
  },
};
