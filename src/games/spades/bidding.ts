// How a bot values its hand.
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { above, bestOf, cell, codesIn, flip, lowestRank, sizeOf, SPADES } from '../../equipment/search/masks';
import { highestRank, WHOLE_SUIT, type Code, type Mask, type Masks } from '../../equipment/search/masks';
import { isNil, leadOf, standingOf, tricksBid } from './scoring';
import { HAND_SIZE, SEATS, type Bid, type View } from './shapes';
import { strength } from './table';
import { otherTeam, partnerOf, teamOf } from './teams';

const [JACK, QUEEN, KING, ACE] = [9, 10, 11, 12];

/** In tricks. The values come from a search over hands between bots. */
const VALUES = {
  /** A side suit's ace, king and queen, by the suit's length from 1. Long suits get trumped. */
  ace: [1.3, 0.87, 0.87, 0.87, 0.8, 0.75, 0.3],
  king: [0.55, 0.71, 0.72, 0.7, 0.4, 0.14],
  queen: [0, 0, 0.37, 0.35, 0.15],
  /** A void, a singleton and a doubleton, to a hand with spades to spare. */
  ruffs: [1.9, 1.2, 0.43],
  /** A high spade with its guards, and what is added for every spade, since the rest counts them generously. */
  guarded: 0.76,
  spade: -0.16,
};

const BIDDING = {
  /** What is added to the tricks expected before they are rounded, and what more beside a partner's nil. */
  boldness: 0.18,
  covering: 0.4,
  /** What is taken off for each trick that an earlier bidder has claimed beyond the usual. */
  crowding: 0.15,
  usualBid: 2.1,
  /** The chance that a nil needs, less for each trick that the partner bid, and more for each that the hand expects. */
  nil: 0.28,
  nilPerPartnerTrick: 0.06,
  nilPerTrick: 0.15,
  /** The risk to a nil of each rank by which a suit's lowest cards are above what is safe. */
  sideRisk: 0.091,
  spadeRisk: 0.1,
  safeSide: [3.6, 5, 7.9],
  safeSpade: [6.6, 5.4, 6.2],
  /** What is left of the risk in a hand with a void or singleton to discard on. */
  shortRisk: 0.66,
};

function honoursIn(held: Mask): number {
  const length = sizeOf(held) - 1;
  const worth = (rank: number, values: readonly number[]): number =>
    held & (1 << rank) ? (values[length] ?? 0) : 0;
  return worth(ACE, VALUES.ace) + worth(KING, VALUES.king) + worth(QUEEN, VALUES.queen);
}

export function expectedTricks(hand: Masks): number {
  let honours = 0;
  let ruffs = 0;
  for (let suit = 0; suit < hand.length; suit++) {
    if (suit === SPADES) continue;
    honours += honoursIn(cell(hand, suit));
    ruffs += VALUES.ruffs[sizeOf(cell(hand, suit))] ?? 0;
  }
  const spades = cell(hand, SPADES);
  // A high spade needs a guard for each higher one that is missing.
  let guarded = 0;
  for (let left = spades, guards = 0; left !== 0; left &= left - 1, guards++) {
    const rank = lowestRank(left);
    if (rank >= JACK && guards >= sizeOf(above(WHOLE_SUIT ^ spades, rank))) guarded++;
  }
  const spare = sizeOf(spades) - guarded;
  const long = Math.min(spare, Math.max(0, sizeOf(spades) - 3));
  const small = Math.min(spare, Math.max(long, ruffs) + Math.min(long, ruffs) / 3);
  const masters = ACE - highestRank(WHOLE_SUIT ^ spades);
  return honours + Math.max(masters, VALUES.guarded * guarded + small + VALUES.spade * sizeOf(spades));
}

/** The chance, roughly, that the hand can avoid every trick. A suit's lowest three cards decide that. */
export function nilChance(hand: Masks): number {
  const spades = cell(hand, SPADES);
  if (sizeOf(spades) > 3 || spades & (1 << ACE)) return 0;
  const short = hand.some((held, suit) => suit !== SPADES && sizeOf(held) < 2);
  let chance = 1;
  for (let suit = 0; suit < hand.length; suit++) {
    const safe = suit === SPADES ? BIDDING.safeSpade : BIDDING.safeSide;
    const risk = suit === SPADES ? BIDDING.spadeRisk : BIDDING.sideRisk * (short ? BIDDING.shortRisk : 1);
    for (let left = cell(hand, suit), place = 0; left !== 0 && place < safe.length; left &= left - 1, place++)
      chance *= 1 - Math.min(1, risk * Math.max(0, lowestRank(left) - (safe[place] ?? 0)));
  }
  return chance;
}

type Bids = readonly (Bid | null)[];

/** The tricks to bid, before rounding. When others have claimed many, there are fewer left than the hand suggests. */
export function tricksToBid(hand: Masks, bids: Bids, me: Seat): number {
  let tricks = expectedTricks(hand) + BIDDING.boldness;
  for (let seat = 0; seat < SEATS; seat++) {
    const bid = at(bids, seat);
    if (bid !== null) tricks -= BIDDING.crowding * (tricksBid(bid) - BIDDING.usualBid);
  }
  return isNil(at(bids, partnerOf(me))) ? tricks + BIDDING.covering : tricks;
}

/** By how much the hand's chance of a nil is better than it needs to be. */
export function nilMargin(hand: Masks, bids: Bids, me: Seat): number {
  const partnerBid = at(bids, partnerOf(me));
  const chance = isNil(partnerBid) ? 0 : nilChance(hand);
  if (chance === 0) return -1;
  const help = partnerBid === null ? 0 : tricksBid(partnerBid) - BIDDING.usualBid;
  return (
    chance - BIDDING.nil + BIDDING.nilPerPartnerTrick * help - BIDDING.nilPerTrick * expectedTricks(hand)
  );
}

export function plainBid(hand: Masks, bids: Bids, me: Seat): number {
  const most = HAND_SIZE - tricksBid(at(bids, partnerOf(me)));
  return Math.max(2, Math.min(most, Math.round(tricksToBid(hand, bids, me))));
}

export const chooseBid = (hand: Masks, bids: Bids, me: Seat): number =>
  nilMargin(hand, bids, me) >= 0 ? 0 : plainBid(hand, bids, me);

/** The Blind Nil bidder sheds their greatest danger, and gets back their partner's safest card. */
export function chooseGift(hand: Masks, blind: boolean): Code {
  if (!blind) return bestOf(codesIn(hand), (card) => -strength(card));
  return bestOf(codesIn(hand), (card) => {
    const kept = hand.slice();
    flip(kept, card);
    return nilChance(kept) + strength(card) / 1000;
  });
}

/** Blind Nil is for a game that is nearly lost, or a partner who has announced a strong hand. */
export function daresBlind({ sheet, bids, target }: View, me: Seat): boolean {
  const partnerBid = at(bids, partnerOf(me));
  if (isNil(partnerBid)) return false;
  const { totals } = standingOf(sheet);
  const rivals = otherTeam(teamOf(me));
  return tricksBid(partnerBid) >= 5 || Math.max(at(totals, rivals), leadOf(totals, rivals)) >= target - 70;
}
