// SinbadHogBot, the chat-room trading game. Where its instructions are silent:
// - an acceptance names its offer, so it fails if that has been replaced or taken;
// - a player who is away gives from their smallest set that is large enough;
// - if several reach the target the highest wins, and a tie plays another round.
import type { Game, Happening, Prompt, Seat, Table, Viewer } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { deckOf, exchanged, largestSet, setsIn, sortHand } from './hand';
import { check, valueOf } from './legal';
import { leadersOf, totalsOf } from './scoring';
import { eventSchema, HAND_SIZE, ITEMS, moveSchema, viewSchema } from './shapes';
import type { Hog, Item, Lot, Move, Round, State, Trade, Trader, View } from './shapes';

/** How long, in milliseconds, a round's scores stay up before the next deal. */
const LINGER = 5000;
const LOWEST_VALUE = 15;
const HIGHEST_VALUE = 30;
const VALUES = range(HIGHEST_VALUE + 1).slice(LOWEST_VALUE);

const seatsWhere = ({ traders }: State, test: (trader: Trader) => boolean): Seat[] =>
  range(traders.length).filter((seat) => test(at(traders, seat)));
const leavers = (state: State): Seat[] => seatsWhere(state, ({ left }) => left);
const scores = ({ sheet, traders }: State): number[] => totalsOf(sheet, traders.length);

function setup(table: Table<Hog>): State {
  return {
    phase: 'scored',
    target: table.options.target,
    goods: [],
    sheet: [],
    dealings: 0,
    lastTrade: null,
    winners: [],
    traders: range(table.seats).map(() => ({
      hand: [],
      offer: null,
      lastSwap: null,
      moves: 0,
      seen: 0,
      absent: false,
      idle: false,
      left: false,
    })),
  };
}

/** There are nine cards of as many items as there are players, and all are dealt. Each round has new values. */
function deal(state: State, table: Table<Hog>): void {
  const values = table.shuffle(VALUES);
  state.goods = ITEMS.slice(0, table.seats).map((item, place) => ({ item, value: at(values, place) }));
  const handSizes = state.traders.map(() => HAND_SIZE);
  const { hands } = table.deal(deckOf(state.goods), handSizes);
  state.traders = state.traders.map((trader, seat) => ({
    ...trader,
    hand: sortHand(at(hands, seat)),
    lastSwap: null,
    idle: false,
  }));
  state.phase = 'trading';
  state.lastTrade = null;
  table.say({ type: 'dealt', round: state.sheet.length + 1 }, 'everyone');
}

/** The table learns how many cards are on offer, but not which. A new offer replaces the last. */
function offer(state: State, seat: Seat, { item, count }: Lot, table: Table<Hog>): void {
  at(state.traders, seat).offer = { id: ++state.dealings, item, count };
  table.say({ type: 'offered', seat, count }, 'everyone');
}

function report(state: State, trade: Trade, table: Table<Hog>): void {
  state.dealings++;
  state.lastTrade = trade;
  table.say({ ...trade }, 'everyone');
}

/** Both sides hand over as many like cards, and both their offers lapse. */
function swap(state: State, seat: Seat, given: Lot, partner: Seat, taken: Item, table: Table<Hog>): void {
  const { count } = given;
  function settle(side: Seat, other: Seat, gave: Item, got: Item): void {
    const trader = at(state.traders, side);
    trader.hand = exchanged(trader.hand, { item: gave, count }, got);
    trader.offer = null;
    trader.lastSwap = { partner: other, count, gave, got };
    table.say({ type: 'swapped', ...trader.lastSwap }, [side]);
  }
  report(state, { type: 'traded', seat, partner, count }, table);
  settle(seat, partner, given.item, taken);
  settle(partner, seat, taken, given.item);
}

function accept(state: State, seat: Seat, given: Lot, id: number, table: Table<Hog>): void {
  for (const [partner, { offer: open }] of state.traders.entries()) {
    if (open?.id === id) swap(state, seat, given, partner, open.item, table);
  }
}

/** Chance settles a tie for smallest, or a card that someone needs could be stuck in that hand for ever. */
function take(state: State, seat: Seat, given: Lot, partner: Seat, table: Table<Hog>): void {
  const sets = setsIn(at(state.traders, partner).hand).filter(({ count }) => count >= given.count);
  const least = Math.min(...sets.map(({ count }) => count));
  const smallest = sets.filter(({ count }) => count === least);
  if (smallest.length > 0) swap(state, seat, given, partner, table.pick(smallest).item, table);
  else report(state, { type: 'missed', seat, partner, count: given.count }, table);
}

/** The hog scores the item's value, and everyone else a point for each card of their largest set. */
function scoreRound(state: State, hog: Round['hog'], table: Table<Hog>): void {
  const points = state.traders.map(({ hand }, seat) =>
    seat === hog?.seat ? valueOf(state, hog.item) : largestSet(hand),
  );
  state.sheet.push({ hog, points });
  table.say({ type: 'scored', hog: hog && { ...hog }, points: [...points] }, 'everyone');
  const leaders = leadersOf(scores(state), leavers(state));
  const decided = leaders.length === 1 && at(scores(state), at(leaders, 0)) >= state.target;
  endRound(state, decided ? leaders : [], table);
}

function endRound(state: State, winners: Seat[], table: Table<Hog>): void {
  for (const trader of state.traders) trader.offer = null;
  state.phase = winners.length > 0 ? 'over' : 'scored';
  state.winners = winners;
  table.endHand();
}

function makeMove(state: State, seat: Seat, move: Move, table: Table<Hog>): void {
  const trader = at(state.traders, seat);
  trader.moves++;
  trader.seen = state.dealings;
  trader.idle = false;
  if (move.type === 'offer') offer(state, seat, move, table);
  else if (move.type === 'accept') accept(state, seat, move, move.offer, table);
  else if (move.type === 'take') take(state, seat, move, move.from, table);
  else if (move.type === 'hog') scoreRound(state, { seat, item: at(trader.hand, 0) }, table);
}

/** Whoever drops out, dozes or leaves keeps their cards in play, for anyone to trade with. */
function on(state: State, happening: Happening<Hog['options']>, table: Table<Hog>): void {
  if (!('seat' in happening)) return;
  const trader = at(state.traders, happening.seat);
  if (happening.type === 'absence') {
    trader.absent = happening.away;
    return;
  }
  trader.moves++;
  trader.idle = happening.type === 'timeout';
  trader.left = happening.type === 'leave';

  const staying = seatsWhere(state, ({ left }) => !left);
  if (staying.length === 1) endRound(state, staying, table);
  else if (staying.every((seat) => at(state.traders, seat).idle)) scoreRound(state, null, table);
}

/** Everyone may act at once, and a seat's question is renewed by its own moves alone. */
function prompts(state: State): Prompt[] {
  return seatsWhere(state, ({ left }) => !left).map((seat) => ({
    id: `trade-${state.sheet.length}-${seat}-${at(state.traders, seat).moves}`,
    seat,
    race: true,
    clock: 'long',
  }));
}

function view(state: State, seat: Viewer): View {
  const own = seat === null ? undefined : at(state.traders, seat);
  return {
    seat,
    phase: state.phase,
    target: state.target,
    goods: state.goods.map((good) => ({ ...good })),
    sheet: state.sheet.map(({ hog, points }) => ({ hog: hog && { ...hog }, points: points.slice() })),
    dealings: state.dealings,
    seen: own?.seen ?? 0,
    offers: state.traders.map(({ offer: open }) => open && { id: open.id, count: open.count }),
    away: seatsWhere(state, ({ absent, idle, left }) => absent || idle || left),
    left: leavers(state),
    lastTrade: state.lastTrade && { ...state.lastTrade },
    hand: own?.hand.slice() ?? [],
    offered: own?.offer?.item ?? null,
    lastSwap: own?.lastSwap ? { ...own.lastSwap } : null,
  };
}

export const rules: Game<Hog> = {
  version: 1,
  options: { target: { kind: 'integer', initial: 60, min: 15, max: 300, suggested: [15, 30, 60] } },
  move: moveSchema,
  dealing: { deal, view: viewSchema, event: eventSchema },
  setup,
  prompts,
  view,
  // Every lot, for every partner, would be a long list.
  choices: () => [],
  check,

  apply(state, moves, table) {
    for (const { seat, move } of moves) makeMove(state, seat, move, table);
  },

  on,
  admits: (_, former) => former !== undefined,
  mindsAbsence: true,
  holdings: ({ traders }) => traders.map(({ hand }, seat) => ({ seat, kind: 'hand', items: [...hand] })),
  scores,
  outcome: ({ phase, winners }) => (phase === 'over' ? { winners: [...winners] } : undefined),
  linger: (events) => (events.some(({ type }) => type === 'scored') ? LINGER : 0),
};
