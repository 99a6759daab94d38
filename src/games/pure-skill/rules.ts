// The Game of Pure Skill: Ackanomic rule 1250.7, by Malenkai (Randy Hall). Numbers in comments are its clauses.
// Deviations: the table's pace replaces the three days of 4c, and the app does the referee's work.
import * as v from 'valibot';
import type { Game, Seat, SeatMove, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { toEach } from '../../engine/rewards';
import { type Card, rankOf, rankSchema, type Suit } from '../../equipment/cards';
import { singleHighest } from '../../equipment/numbers';
import type { Bid, Bidder, Move, PureSkill, Round, State, View } from './shapes';
import { packOf, ROUNDS, totalOf, valueOf } from './values';

/** 4a: the spades are the prizes, and each player has one of the other suits. */
export const SEAT_SUITS: readonly Suit[] = ['H', 'C', 'D'];

/** Long enough to read three bids and see where the prize went. */
export const REVEAL_MS = 2200;

/** 4d: a round starts with a random spade. */
function turnPrize(state: State, table: Table<PureSkill>): void {
  state.prize = state.spades.length > 0 ? table.draw(state.spades) : null;
  if (!state.prize) return;
  table.say({ type: 'prize', prize: state.prize, number: state.rounds.length + 1 }, 'everyone');
}

/** 4e and 8: whoever did not bid, or has left, bids at random. */
function bidOf({ pack, left }: Bidder, move: Move | undefined, table: Table<PureSkill>): Bid {
  if (left) return { card: table.pick(pack), by: 'bot' };
  const card = move && cardFor(pack, move);
  return card ? { card, by: 'player' } : { card: table.pick(pack), by: 'timeout' };
}

/** 4f and 4g: a single highest bid takes the prize. Every bid is shown, and spent. */
function resolveRound(state: State, moves: SeatMove<Move>[], table: Table<PureSkill>): void {
  const { prize, bidders } = state;
  if (!prize) return;
  const moveOf = (seat: Seat): Move | undefined => moves.find((made) => made.seat === seat)?.move;
  const bids = bidders.map((bidder, seat) => bidOf(bidder, moveOf(seat), table));
  const taker = singleHighest(bids.map(({ card }) => valueOf(card)));

  if (taker !== null) at(bidders, taker).take.push(prize);
  bidders.forEach((bidder, seat) => {
    bidder.pack = bidder.pack.filter((card) => card !== at(bids, seat).card);
  });
  const round = { prize, bids, taker };
  state.rounds.push(round);
  table.say({ type: 'reveal', round: copyRound(round) }, 'everyone');
  turnPrize(state, table);
}

/** 8: a bot takes over. Once only bots are left there is nobody to wait for. */
function leave(state: State, seat: Seat, table: Table<PureSkill>): void {
  const bidder = at(state.bidders, seat);
  if (bidder.left || !state.prize) return;
  bidder.left = true;
  table.say({ type: 'left', seat }, 'everyone');
  if (state.bidders.some(({ left }) => !left)) return;
  while (state.rounds.length < ROUNDS) resolveRound(state, [], table);
}

/** 4h and 8: the single highest total wins, not counting the bots that replaced leavers. */
function winners({ bidders }: State): Seat[] {
  const players = bidders.filter(({ left }) => !left);
  const best = singleHighest(players.map(({ take }) => totalOf(take)));
  return best === null ? [] : [bidders.indexOf(at(players, best))];
}

function cardFor(pack: readonly Card[], { rank }: Move): Card | undefined {
  return pack.find((card) => rankOf(card) === rank);
}

/** The cards that the viewer may bid now. */
function biddable({ viewer, bidders, prize }: View): Card[] {
  if (viewer === null || !prize) return [];
  const { pack, left } = at(bidders, viewer);
  return left ? [] : pack;
}

function copyRound(round: Round): Round {
  return { ...round, bids: round.bids.map((bid) => ({ ...bid })) };
}

export const rules: Game<PureSkill> = {
  version: 1,
  options: {},
  move: v.object({ type: v.literal('bid'), rank: rankSchema }),

  setup(table) {
    const bidders = SEAT_SUITS.map((suit): Bidder => ({ pack: packOf(suit), take: [], left: false }));
    const state: State = { spades: packOf('S'), prize: null, bidders, rounds: [] };
    turnPrize(state, table);
    return state;
  },

  prompts: ({ bidders, rounds }) =>
    bidders.flatMap(({ left }, seat) =>
      left ? [] : { id: `bid-${rounds.length + 1}`, seat, sealed: 'first' },
    ),

  view: ({ spades, prize, bidders, rounds }, viewer) => ({
    viewer,
    spades: [...spades],
    prize,
    bidders: bidders.map(({ pack, take, left }) => ({ pack: [...pack], take: [...take], left })),
    rounds: rounds.map(copyRound),
  }),

  choices: (view) => biddable(view).map((card) => ({ type: 'bid', rank: rankOf(card) })),

  check(view, move) {
    const pack = biddable(view);
    if (pack.length === 0) return { code: 'notBidding' };
    return cardFor(pack, move) ? undefined : { code: 'alreadyBid', detail: move.rank };
  },

  apply: resolveRound,

  on(state, happening, table) {
    // A timeout needs nothing here: the round's `apply` follows, and finds that seat's bid missing.
    if (happening.type === 'leave') leave(state, happening.seat, table);
  },

  scores: ({ bidders }) => bidders.map(({ take }) => totalOf(take)),
  outcome: (state) => (state.prize ? undefined : { winners: winners(state) }),
  // 5: without a winner, not even the referee is paid.
  rewards: ({ bidders }, { winners }) =>
    winners.length > 0 ? { points: toEach(winners, 8, bidders.length), referee: 8 } : {},
  linger: (events) => (events.some(({ type }) => type === 'reveal') ? REVEAL_MS : 0),
};
