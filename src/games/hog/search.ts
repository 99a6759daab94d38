// The hard bot's search: it guesses the other hands, trades on for a while, and asks who would then win the match.
import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { dealSampler } from '../../equipment/search/sampler';
import { search } from '../../equipment/search/search';
import { countOf, largestSet } from './hand';
import { Market } from './playout';
import { totalsOf } from './scoring';
import { HAND_SIZE, type Item, type Move, type View } from './shapes';

/** The work allowed for a decision, in moves played out. It is small, since a round takes so many decisions. */
const MOVES = 80_000;
const MOVES_PER_SEAT = 10;
const MOST_CANDIDATES = 6;
/** A move must beat the rule of thumb's by this much of the match, since a smaller lead is mostly luck. */
const TRUST = 0.008;
const STIRS = 8;
/** Each card more of one item makes a seat this much likelier to be the hog. */
const LEAD = 2.2;
/** A lead of this many points makes a seat e times likelier to win the match. */
const POINTS = 15;
/** How strongly the other hands are taken to have gathered into sets, for each card that the bot's own has. */
const GATHERING = 1.5;
const UNLIKELY = 0.02;
/** The partner in the bot's last trade gave what they do not collect, and may still have what they got. */
const TRADED = { gave: 1.5, got: 0.6 };

const numberOf = ({ goods }: View, item: Item): number => goods.findIndex((good) => good.item === item);

function handSampler(view: View, me: Seat, random: Random): () => number[][] {
  const { goods, hand, offers, lastSwap } = view;
  const gathering = GATHERING ** Math.max(0, largestSet(hand) - 3);
  const [gave, got] = lastSwap ? [numberOf(view, lastSwap.gave), numberOf(view, lastSwap.got)] : [];
  const counts = new Int8Array(goods.length);

  function fit(seat: Seat, cards: readonly number[]): number {
    counts.fill(0);
    for (const item of cards) counts[item] = (counts[item] ?? 0) + 1;
    let [most, next] = [0, 0];
    for (const count of counts) [most, next] = [Math.max(most, count), Math.max(next, Math.min(most, count))];
    return gathering ** most * (next >= (offers[seat]?.count ?? 0) ? 1 : UNLIKELY);
  }
  function weight(seat: Seat, item: number): number {
    if (seat !== lastSwap?.partner) return 1;
    return item === got ? TRADED.got : item === gave ? TRADED.gave : 1;
  }

  const cards = goods.flatMap(({ item }, number) => range(HAND_SIZE - countOf(hand, item)).map(() => number));
  const known = offers.map((_, seat) => (seat === me ? hand.map((item) => numberOf(view, item)) : []));
  const deal = dealSampler(
    { cards, sizes: offers.map(() => HAND_SIZE), known, weight, fit, stirs: STIRS },
    random,
  );
  return () => deal().hands;
}

/** The bot's chance of the match, by who is the hog and then with which item. */
function prospects({ sheet, goods, target }: View, me: Seat): number[][] {
  const totals = totalsOf(sheet, goods.length);
  const consolation = HAND_SIZE - 3;
  return totals.map((_, hog) =>
    goods.map(({ value }) => {
      const after = totals.map((total, seat) => total + (seat === hog ? value : consolation));
      const top = Math.max(...after);
      const odds = after.map((total) => Math.exp((total - top) / (top >= target ? 1 : POINTS)));
      return at(odds, me) / sum(odds);
    }),
  );
}

/** Picks among offers and trades, of which the rule of thumb's comes first. */
export function searchMove(view: View, me: Seat, promising: Move[], random: Random, effort?: number): Move {
  const candidates = promising.slice(0, MOST_CANDIDATES);
  const seats = range(view.offers.length);
  const market = new Market(seats.length);
  const chances = prospects(view, me);
  const dealHands = handSampler(view, me, random);
  const moves = MOVES_PER_SEAT * seats.length;
  const odds = range(HAND_SIZE + 1).map((count) => LEAD ** count);

  function make(move: Move): void {
    if (move.type === 'offer') market.offer(me, numberOf(view, move.item), move.count);
    if (move.type === 'take') market.offerAny(move.from, move.count);
    if (move.type !== 'accept' && move.type !== 'take') return;
    const partner =
      move.type === 'take' ? move.from : view.offers.findIndex((open) => open?.id === move.offer);
    market.accept(me, numberOf(view, move.item), partner);
  }

  function value(move: Move, { hands, seed }: { hands: number[][]; seed: number }): number {
    market.reset(hands, seed);
    view.offers.forEach((open, seat) => {
      if (open && seat === me && view.offered) market.offer(me, numberOf(view, view.offered), open.count);
      else if (open) market.offerAny(seat, open.count);
    });
    market.announce();
    make(move);

    const hog = market.run(moves);
    let [worth, total] = [0, 0];
    for (const seat of hog === undefined ? seats : [hog]) {
      const item = market.collected(seat);
      const share = at(odds, market.count(seat, item));
      worth += share * at(at(chances, seat), item);
      total += share;
    }
    return worth / total + (move === candidates[0] ? TRUST : 0);
  }

  const sample = (): { hands: number[][]; seed: number } => ({
    hands: dealHands(),
    seed: 1 + random.random(2 ** 31 - 1),
  });
  return search({ candidates, sample, value, playouts: MOVES / moves, sampleCost: 2 }, effort);
}
