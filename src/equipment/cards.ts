import * as v from 'valibot';

export const SUITS = ['C', 'D', 'S', 'H'] as const;
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
/** A card is its own notation: rank, then suit. */
export type Card = `${Rank}${Suit}`;

/** The ways in which a pack is printed. They change how cards look and are named, never their notation. */
export const PATTERNS = ['french', 'german'] as const;
export type Pattern = (typeof PATTERNS)[number];

export function suitCards(suit: Suit): Card[] {
  return RANKS.map((rank): Card => `${rank}${suit}`);
}

/** The 52 cards in the order that a hand is held: suits of alternating colour, aces high. */
export const DECK: readonly Card[] = SUITS.flatMap(suitCards);

export const cardSchema = v.picklist(DECK);
export const rankSchema = v.picklist(RANKS);

// These are read from a card's letters, which is several times faster than a table keyed by the whole card.
function byInitial(names: readonly string[]): Uint8Array {
  const positions = new Uint8Array(128);
  names.forEach((name, position) => (positions[name.charCodeAt(0)] = position));
  return positions;
}

const SUIT_POSITIONS = byInitial(SUITS);
const RANK_POSITIONS = byInitial(RANKS);

const suitPosition = (card: Card): number => SUIT_POSITIONS[card.charCodeAt(card.length - 1)] ?? 0;
const rankPosition = (card: Card): number => RANK_POSITIONS[card.charCodeAt(0)] ?? 0;
const deckPosition = (card: Card): number => suitPosition(card) * RANKS.length + rankPosition(card);

export const suitOf = (card: Card): Suit => SUITS[suitPosition(card)] as Suit;
export const rankOf = (card: Card): Rank => RANKS[rankPosition(card)] as Rank;

/** 2 for a two, up to 14 for an ace. */
export const heightOf = (card: Card): number => rankPosition(card) + 2;

export function sortCards(cards: readonly Card[]): Card[] {
  return [...cards].sort((first, second) => deckPosition(first) - deckPosition(second));
}

const SUIT_SIGNS: Record<string, Suit> = { '♣': 'C', '♦': 'D', '♠': 'S', '♥': 'H' };

/** Reads `q`, `10` or `T`. */
export function parseRank(text: string): Rank | undefined {
  const typed = text.trim().toUpperCase();
  return RANKS.find((rank) => rank === (typed === 'T' ? '10' : typed));
}

/** Reads `QS`, `10h`, `th` or `Q♠`. */
export function parseCard(text: string): Card | undefined {
  // Phone keyboards follow a suit sign with a selector that makes it an emoji.
  const typed = text.replaceAll('\uFE0F', '').trim().toUpperCase();
  const sign = typed.slice(-1);
  const suit = SUIT_SIGNS[sign] ?? SUITS.find((letter) => letter === sign);
  const rank = parseRank(typed.slice(0, -1));
  return rank && suit && `${rank}${suit}`;
}
