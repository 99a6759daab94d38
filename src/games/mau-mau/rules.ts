// Mau-Mau as a German IRC bot plays it. Where its manual is silent:
// - whoever can play must, but need not answer a seven or play a card just drawn;
// - the card turned up has no power, and a last card wins whatever its power;
// - a wish stands until a card is played on it.
// The comments name the usual special ranks, though a table can choose others.
import type { Game, Seat, Table, Viewer } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { sortCards, suitOf, type Card, type Suit } from '../../equipment/cards';
import { automaticMove, check, choices, powerOf, seatAfter, topOf } from './legal';
import { BOT_LEVELS, cardsIn, clashingPowers, houseFor, optionFields, packFor, packsNeeded } from './options';
import { eventSchema, moveSchema, viewSchema } from './shapes';
import type { Deed, MauMau, Move, Player, State, View } from './shapes';
import { addPacks, takeFromStock } from './stock';

const MINUTE = 60_000;
/** How long, in milliseconds, people are given to take in each thing that a move brings about. */
const LINGER = 350;
const DEEDS_KEPT = 8;
const DISCARDS_SHOWN = 3;

const newPlayer = (hand: Card[]): Player => ({ hand: sortCards(hand), fresh: [], lacks: null });
const nextSeat = ({ turn, direction, players }: State): Seat => seatAfter(turn, direction, players.length);

function setup({ options, seats }: Table<MauMau>): State {
  const pack = packFor(options, seats);
  return {
    house: houseFor(options, pack),
    pack,
    packs: packsNeeded(pack, seats, options.cards),
    players: [],
    stock: [],
    discards: [],
    moves: 0,
    turn: 0,
    stage: 'play',
    direction: 1,
    penalty: 0,
    wish: null,
    recent: [],
    winner: null,
  };
}

/** Everyone gets a hand, one card is turned up, and the rest are the stock. */
function deal(state: State, table: Table<MauMau>): void {
  const handSizes = range(table.seats).map(() => table.options.cards);
  const { hands, stock } = table.deal(cardsIn(state.pack, state.packs), handSizes);
  state.players = hands.map(newPlayer);
  state.discards = stock.slice(0, 1);
  state.stock = stock.slice(1);
  table.say({ type: 'dealt', top: topOf(state.discards), pattern: state.house.pattern }, 'everyone');
}

function record(state: State, deed: Deed, table: Table<MauMau>): void {
  state.recent = [...state.recent, deed].slice(-DEEDS_KEPT);
  table.say({ type: 'deed', deed: { ...deed }, pattern: state.house.pattern }, 'everyone');
}

function endTurn(state: State): void {
  state.turn = nextSeat(state);
  state.stage = 'play';
}

function play(state: State, card: Card, table: Table<MauMau>): void {
  const seat = state.turn;
  const player = at(state.players, seat);
  player.hand.splice(player.hand.indexOf(card), 1);
  player.fresh = [];
  state.discards.push(card);
  state.wish = null;
  record(state, { type: 'played', seat, card }, table);

  if (player.hand.length === 0) {
    state.winner = seat;
    state.penalty = 0;
    table.say({ type: 'won', seat }, 'everyone');
    table.endHand();
    return;
  }
  if (player.hand.length === 1) table.say({ type: 'lastCard', seat }, 'everyone');
  usePower(state, card, table);
}

/** A seven makes the next player draw two, an eight skips them, a nine turns play round, and a jack wishes. */
function usePower(state: State, card: Card, table: Table<MauMau>): void {
  switch (powerOf(state.house, card)) {
    case 'drawTwo':
      state.penalty += 2;
      break;
    case 'skip':
      endTurn(state);
      record(state, { type: 'skipped', seat: state.turn }, table);
      break;
    case 'reverse':
      if (state.players.length < 3) break;
      state.direction = state.direction === 1 ? -1 : 1;
      record(state, { type: 'reversed', seat: state.turn }, table);
      break;
    case 'wish':
      state.stage = 'wish';
      return;
  }
  endTurn(state);
}

function wish(state: State, suit: Suit, table: Table<MauMau>): void {
  state.wish = suit;
  record(state, { type: 'wished', seat: state.turn, suit }, table);
  endTurn(state);
}

/** After one card the player is asked whether or not it fits, so that nobody else can tell. */
function draw(state: State, table: Table<MauMau>): void {
  const { turn: seat, penalty } = state;
  const player = at(state.players, seat);
  const owed = Math.max(penalty, 1);
  const cards = takeFromStock(state, owed, table);
  player.hand = sortCards([...player.hand, ...cards]);
  player.fresh = cards;
  player.lacks = penalty > 0 ? null : (state.wish ?? suitOf(topOf(state.discards)));
  state.penalty = 0;
  record(state, { type: 'drew', seat, count: cards.length }, table);
  if (cards.length > 0)
    table.say({ type: 'received', cards: [...cards], pattern: state.house.pattern }, [seat]);

  if (cards.length < owed || (penalty > 0 && !table.options.ln7)) endTurn(state);
  else state.stage = penalty > 0 ? 'punished' : 'drawn';
}

function pass(state: State, table: Table<MauMau>): void {
  record(state, { type: 'passed', seat: state.turn }, table);
  endTurn(state);
}

function makeMove(state: State, move: Move, table: Table<MauMau>): void {
  state.moves++;
  if (move.type === 'play') play(state, move.card, table);
  else if (move.type === 'wish') wish(state, move.suit, table);
  else if (move.type === 'draw') draw(state, table);
  else pass(state, table);
}

/** A latecomer gets a full hand and sits last. Someone who left takes their cards back from the bot. */
function join(state: State, seat: Seat, table: Table<MauMau>): void {
  if (seat === state.players.length) {
    addPacks(state, table);
    state.players.push(newPlayer(takeFromStock(state, table.options.cards, table)));
  }
  record(state, { type: 'joined', seat }, table);
}

function view(state: State, seat: Viewer): View {
  const { house, players, moves, turn, stage, direction, penalty, winner } = state;
  const own = seat === null ? undefined : players[seat];
  return {
    seat,
    house: { ...house, powers: { ...house.powers } },
    moves,
    turn,
    stage,
    direction,
    penalty,
    wish: state.wish,
    winner,
    pile: state.discards.slice(-DISCARDS_SHOWN),
    discards: state.discards.length,
    stock: state.stock.length,
    counts: players.map(({ hand }) => hand.length),
    nextLacks: at(players, nextSeat(state)).lacks,
    recent: state.recent.map((deed) => ({ ...deed })),
    hand: own?.hand.slice() ?? [],
    fresh: own?.fresh.slice() ?? [],
  };
}

export const rules: Game<MauMau> = {
  version: 1,
  options: optionFields,
  levelOption: { name: 'botLevel', levels: BOT_LEVELS },
  hintOption: 'tips',
  clash: (options) => clashingPowers(options)[0],
  move: moveSchema,
  dealing: { deal, view: viewSchema, event: eventSchema },
  setup,
  prompts: ({ moves, turn }) => [{ id: `move-${moves}`, seat: turn }],
  view,
  choices,
  check,

  apply(state, moves, table) {
    for (const { move } of moves) makeMove(state, move, table);
  },

  on(state, happening, table) {
    switch (happening.type) {
      case 'timeout':
        makeMove(state, automaticMove(view(state, happening.seat)), table);
        break;
      case 'join':
        join(state, happening.seat, table);
        break;
      case 'options':
        state.house = houseFor(happening.options, state.pack);
        break;
      case 'leave':
        // The seat is still prompted, so a bot takes it over.
        break;
    }
  },

  admits: ({ house }) => house.lateJoin,
  barsAutoplay: ({ autoplay }) => !autoplay,
  startDelay: ({ startDelay }) => startDelay * MINUTE,
  holdings: ({ players }) => players.map(({ hand }, seat) => ({ seat, kind: 'hand', items: [...hand] })),
  scores: ({ players }) => players.map(({ hand }) => hand.length),
  outcome: ({ winner }) => (winner === null ? undefined : { winners: [winner] }),
  linger: (events) => events.length * LINGER,
};
