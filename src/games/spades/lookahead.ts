// The hard bot: it tries each move on deals that fit what it has seen.
import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { cell, flip, type Code, type Masks } from '../../equipment/search/masks';
import { search } from '../../equipment/search/search';
import { trickSampler } from '../../equipment/search/trick-sampler';
import { CARDS, distinctCards, tableOf, type TrickTable } from '../../equipment/search/trick-table';
import { chooseBid, chooseGift, daresBlind, nilMargin, plainBid, tricksToBid } from './bidding';
import { checkPlay } from './legal';
import { prospects } from './prospects';
import { biddingOrder, firstLeader } from './order';
import { standingOf } from './scoring';
import { BIDS, HAND_SIZE, SEATS, type Bid, type View } from './shapes';
import { contractOf, TRICK_RULES, type Contract } from './table';
import { chooseCard } from './tactics';
import { partnerOf, teamOf } from './teams';

const BUDGET = {
  /** The playouts for a card, and for a bid. */
  card: 900,
  bid: 1200,
  /** What sampling a deal costs, in cards played. */
  deal: 80,
};

/** How far a bid may stray from the rule of thumb's: in tricks, and in the chance of a nil. */
const STRAY = { tricks: 0.5, nil: 0.08, floor: 0.002 };

/** How likely a seat was to bid as it did with this hand, after the bids before its own. */
function bidFit(hand: Masks, bid: number, earlier: readonly (Bid | null)[], seat: Seat): number {
  const nil = 1 / (1 + Math.exp(-nilMargin(hand, earlier, seat) / STRAY.nil));
  if (bid === 0) return nil + STRAY.floor;
  const miss = (Math.max(2, tricksToBid(hand, earlier, seat)) - bid) / STRAY.tricks;
  return (1 - nil) * Math.exp(-(miss ** 2) / 2) + STRAY.floor;
}

function samplerFor(view: View, me: Seat, random: Random, effort?: number): () => TrickTable {
  const { bids } = view;
  const contract = contractOf(bids);
  const order = biddingOrder(view);
  const earlier = range(SEATS).map((seat) =>
    bids.map((bid, other) => (order.indexOf(other) < order.indexOf(seat) ? bid : null)),
  );
  return trickSampler(
    {
      rules: TRICK_RULES,
      seen: view,
      me,
      allows: (hand, played, card) => !checkPlay(hand, played, card),
      expected: (table) => chooseCard(table, contract),
      opening(seat, hand) {
        const bid = at(bids, seat);
        return typeof bid === 'number' ? bidFit(hand, bid, at(earlier, seat), seat) : 1;
      },
    },
    random,
    effort,
  );
}

function playOut(table: TrickTable, contract: Contract): number[] {
  while (table.played < CARDS) table.play(chooseCard(table, contract));
  return table.tricks;
}

/** Gives a function that values a hand's result for the match. Results recur, so each is worked out once. */
function valuer(view: View, me: Seat): (bids: Bid[], tricks: number[]) => number {
  const standing = standingOf(view.sheet);
  const values = new Map<number, number>();
  const base = HAND_SIZE + 2;
  return (bids, tricks) => {
    const key = bids.reduce(
      (digits: number, bid, seat) =>
        (digits * base + (bid === 'blind' ? base - 1 : bid)) * base + cell(tricks, seat),
      0,
    );
    let value = values.get(key);
    if (value === undefined) {
      value = prospects(standing, view.target, { bids, tricks }, teamOf(me));
      values.set(key, value);
    }
    return value;
  };
}

export function searchCard(view: View, me: Seat, random: Random, effort?: number): Code {
  const table = tableOf(TRICK_RULES, view, me);
  const contract = contractOf(view.bids);
  const candidates = distinctCards(table, table.playable(), chooseCard(table, contract));
  if (candidates.length === 1) return cell(candidates, 0);

  const bids = view.bids.filter((bid) => bid !== null);
  const valueOf = valuer(view, me);
  return search(
    {
      candidates,
      sample: samplerFor(view, me, random, effort),
      value(card, dealt) {
        const trial = dealt.copy();
        trial.play(card);
        return valueOf(bids, playOut(trial, contract));
      },
      playouts: BUDGET.card,
      sampleCost: BUDGET.deal / (CARDS - table.played),
    },
    effort,
  );
}

/** A lone Blind Nil trades a card with their partner. */
function exchange({ hands }: TrickTable, bids: readonly Bid[]): void {
  const blind = bids.indexOf('blind');
  if (blind < 0 || blind !== bids.lastIndexOf('blind')) return;
  for (const giver of [blind, partnerOf(blind)]) {
    const card = chooseGift(at(hands, giver), giver === blind);
    flip(at(hands, giver), card);
    flip(at(hands, partnerOf(giver)), card);
  }
}

/** Picks among bids, where `null` is to look at the cards and then bid by the rule of thumb, as later bidders do. */
function searchBids<Choice extends Bid | null>(
  candidates: Choice[],
  view: View,
  me: Seat,
  random: Random,
  effort?: number,
): Choice {
  const order = biddingOrder(view);
  const valueOf = valuer(view, me);

  function value(choice: Choice, dealt: TrickTable): number {
    const trial = dealt.copy();
    const made = view.bids.with(me, choice);
    for (const seat of order) made[seat] ??= chooseBid(at(trial.hands, seat), made, seat);
    const bids = made.filter((bid) => bid !== null);
    exchange(trial, bids);
    trial.turn = firstLeader(order, bids);
    return valueOf(bids, playOut(trial, contractOf(bids)));
  }

  const sample = samplerFor(view, me, random, effort);
  return search({ candidates, sample, value, playouts: BUDGET.bid, sampleCost: BUDGET.deal / CARDS }, effort);
}

export function searchBid(view: View, me: Seat, random: Random, effort?: number): number {
  const { hand } = tableOf(TRICK_RULES, view, me);
  const plain = plainBid(hand, view.bids, me);
  const near = BIDS.filter((bid) => bid === 0 || Math.abs(bid - plain) <= 2);
  return searchBids([...new Set([chooseBid(hand, view.bids, me), ...near])], view, me, random, effort);
}

export function searchBlind(view: View, me: Seat, random: Random, effort?: number): boolean {
  const candidates: ('blind' | null)[] = daresBlind(view, me) ? ['blind', null] : [null, 'blind'];
  return searchBids(candidates, view, me, random, effort) === 'blind';
}
