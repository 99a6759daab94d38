import type { Seat } from '../../engine/game';
import { at, sum } from '../../engine/lists';
import { type Card, heightOf, type Rank, RANKS, rankOf, type Suit } from '../../equipment/cards';
import type { Round } from './shapes';

/** Lowest first: here the ace is low. */
export const RANKS_BY_VALUE: readonly Rank[] = ['A', ...RANKS.filter((rank) => rank !== 'A')];

export const ROUNDS = RANKS.length;

/** 1 for an ace, up to 13 for a king, whatever the suit. */
export const valueOf = (card: Card): number => (rankOf(card) === 'A' ? 1 : heightOf(card));

export const totalOf = (cards: readonly Card[]): number => sum(cards.map(valueOf));

export const packOf = (suit: Suit): Card[] => RANKS_BY_VALUE.map((rank): Card => `${rank}${suit}`);

/** `tied` is a share of the highest bid. A tie further down changes nothing, so it is just `lower`. */
export type Standing = 'highest' | 'tied' | 'lower';

export function standingOf({ bids, taker }: Round, seat: Seat): Standing {
  if (seat === taker) return 'highest';
  const value = valueOf(at(bids, seat).card);
  return bids.some(({ card }) => valueOf(card) > value) ? 'lower' : 'tied';
}
