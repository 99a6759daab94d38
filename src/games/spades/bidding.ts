// How a bot values its hand.
import type { Seat } from '../../engine/game';
import { at, sum } from '../../engine/lists';
import { heightOf, suitOf, SUITS, type Card, type Suit } from '../../equipment/cards';
import { isNil, leadOf, standingOf, tricksBid } from './scoring';
import { HAND_SIZE, TRUMPS, type View } from './shapes';
import { otherTeam, partnerOf, teamOf } from './teams';

const SIDE_SUITS = SUITS.filter((suit) => suit !== TRUMPS);
const ACE = 14;

/** What a side suit's ace, king and queen are worth, by the suit's length. Long suits get trumped. */
const HONOURS = [
  [0, 1, 1, 1, 0.95, 0.9, 0.8, 0.6],
  [0, 0.2, 0.75, 0.75, 0.65, 0.5, 0.25],
  [0, 0, 0.15, 0.35, 0.25, 0.1],
];
/** What a void, a singleton and a doubleton are worth to a hand with spades to spare. */
const RUFFS = [1.6, 0.9, 0.3];

const heightsIn = (hand: readonly Card[], suit: Suit): number[] =>
  hand
    .filter((card) => suitOf(card) === suit)
    .map(heightOf)
    .sort((first, second) => first - second);

export function expectedTricks(hand: readonly Card[]): number {
  const sides = SIDE_SUITS.map((suit) => heightsIn(hand, suit));
  const honours = sum(
    sides.flatMap((suit) => suit.map((height) => HONOURS[ACE - height]?.[suit.length] ?? 0)),
  );
  const spades = heightsIn(hand, TRUMPS);
  // A high spade needs a guard for each higher one that is missing.
  const guarded = spades.filter((height, below) => {
    const missing = ACE - height - (spades.length - 1 - below);
    return height > 10 && below >= missing;
  }).length;
  const spare = spades.length - guarded;
  const long = Math.min(spare, Math.max(0, spades.length - 3));
  const ruffs = sum(sides.map((suit) => RUFFS[suit.length] ?? 0));
  return honours + guarded + Math.min(spare, Math.max(long, ruffs) + Math.min(long, ruffs) / 3);
}

/** The chance, roughly, that the hand can avoid every trick. A suit's lowest three cards decide that. */
export function nilChance(hand: readonly Card[]): number {
  const spades = heightsIn(hand, TRUMPS);
  if (spades.length > 3 || spades.includes(ACE)) return 0;
  const risks = SUITS.flatMap((suit) =>
    heightsIn(hand, suit)
      .slice(0, 3)
      .map((height, below) =>
        suit === TRUMPS ? (height - 6 - below) * 0.08 : (height - 6 - 2.5 * below) * 0.07,
      ),
  );
  return risks.reduce((chance, risk) => chance * (1 - Math.max(0, risk)), 1);
}

export function chooseBid({ hand, bids }: View, me: Seat): number {
  const partnerBid = at(bids, partnerOf(me));
  const expected = expectedTricks(hand);
  const needed = tricksBid(partnerBid) >= 4 ? 0.55 : 0.65;
  if (!isNil(partnerBid) && expected < 2.5 && nilChance(hand) >= needed) return 0;
  // When the others have claimed many tricks, there are fewer left than the hand suggests.
  const crowded = sum(bids.map(tricksBid)) + expected > HAND_SIZE - 1 ? 0.5 : 0;
  return Math.max(2, Math.min(HAND_SIZE - tricksBid(partnerBid), Math.round(expected - crowded)));
}

/** Blind Nil is for a game that is nearly lost, or a partner who has announced a strong hand. */
export function daresBlind({ sheet, bids, target }: View, me: Seat): boolean {
  const partnerBid = at(bids, partnerOf(me));
  if (isNil(partnerBid)) return false;
  const { totals } = standingOf(sheet);
  const rivals = otherTeam(teamOf(me));
  return tricksBid(partnerBid) >= 5 || Math.max(at(totals, rivals), leadOf(totals, rivals)) >= target - 70;
}
