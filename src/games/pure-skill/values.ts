import { sum } from '../../engine/lists';
import { type Card, heightOf, type Rank, RANKS, rankOf, type Suit } from '../../equipment/cards';

/** Lowest first: here the ace is low. */
export const RANKS_BY_VALUE: readonly Rank[] = ['A', ...RANKS.filter((rank) => rank !== 'A')];

export const ROUNDS = RANKS.length;

/** 1 for an ace, up to 13 for a king, whatever the suit. */
export const valueOf = (card: Card): number => (rankOf(card) === 'A' ? 1 : heightOf(card));

export const totalOf = (cards: readonly Card[]): number => sum(cards.map(valueOf));

export const packOf = (suit: Suit): Card[] => RANKS_BY_VALUE.map((rank): Card => `${rank}${suit}`);
