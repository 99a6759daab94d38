import { at } from '../../engine/lists';
import { parseCard as parseStandardCard } from '../../equipment/cards';

export const DECKS = ['standard', 'eleusis'] as const;
export type Deck = (typeof DECKS)[number];

/** How Deus may have ranks count. `plain` runs up from an ace of 1. */
export const SCALES = ['plain', 'ace-high', 'faces-ten'] as const;
export type Scale = (typeof SCALES)[number];

const PIPS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10'] as const;
export const RANKS = {
  standard: [...PIPS, 'J', 'Q', 'K'],
  eleusis: [...PIPS, 'P', 'K', 'M', 'N', 'S'],
} as const;
export const SUITS = {
  standard: ['S', 'H', 'D', 'C'],
  eleusis: ['!', '@', '#', '$', '%', '^', '&', '*'],
} as const;
const WILDS = { standard: ['?1', '?2'], eleusis: ['W', 'W', 'W', 'W'] } as const;

export type Suit = (typeof SUITS)[Deck][number];
export type Rank = (typeof RANKS)[Deck][number];
export type Colour = 'red' | 'black' | 'blue' | 'green';
/** A card is its own notation: rank then suit, or a wild's sign. A hand may hold two alike. */
export type Card = string;

export const COLOURS: Record<Suit, Colour> = {
  S: 'black',
  H: 'red',
  D: 'red',
  C: 'black',
  '!': 'blue',
  '@': 'blue',
  '#': 'green',
  $: 'green',
  '%': 'black',
  '^': 'black',
  '&': 'red',
  '*': 'red',
};

/** All that a rule can ask about a card that is not wild. */
export interface Face {
  deck: Deck;
  rank: Rank;
  suit: Suit;
  colour: Colour;
  /** Places in the deck's order of ranks and of suits, from 0. */
  rankPlace: number;
  suitPlace: number;
  court: boolean;
  value: number;
}

function valueOf(deck: Deck, rankPlace: number, scale: Scale): number {
  if (scale === 'ace-high' && rankPlace === 0) return RANKS[deck].length + 1;
  return scale === 'faces-ten' ? Math.min(rankPlace + 1, PIPS.length) : rankPlace + 1;
}

function facesOf(deck: Deck, scale: Scale): [Card, Face][] {
  return SUITS[deck].flatMap((suit, suitPlace) =>
    RANKS[deck].map((rank, rankPlace): [Card, Face] => {
      const [court, value] = [rankPlace >= PIPS.length, valueOf(deck, rankPlace, scale)];
      return [
        `${rank}${suit}`,
        { deck, rank, suit, colour: COLOURS[suit], rankPlace, suitPlace, court, value },
      ];
    }),
  );
}

const FACES = new Map(SCALES.map((scale) => [scale, new Map(DECKS.flatMap((deck) => facesOf(deck, scale)))]));

/** Gives nothing for a wild, which has no rank, suit or colour. */
export function faceOf(card: Card, scale: Scale = 'plain'): Face | undefined {
  return FACES.get(scale)?.get(card);
}

/** What a round starts with, and what is added when it runs out: one Eleusis deck, or two standard ones. */
export function packOf({ deck, wilds }: { deck: Deck; wilds: boolean }): Card[] {
  const single = [...facesOf(deck, 'plain').map(([card]) => card), ...(wilds ? WILDS[deck] : [])];
  return deck === 'standard' ? [...single, ...single] : single;
}

const ORDER = new Map(
  [...new Set(DECKS.flatMap((deck) => packOf({ deck, wilds: true })))].map((card, place) => [card, place]),
);

export const isCard = (text: string): boolean => ORDER.has(text);

export function sortCards(cards: readonly Card[]): Card[] {
  return [...cards].sort((first, second) => (ORDER.get(first) ?? 0) - (ORDER.get(second) ?? 0));
}

/** Reads `10h`, `Q♠`, `m#`, `w` or `?1`. */
export function parseCard(text: string): Card | undefined {
  const typed = text.trim().toUpperCase().replace(/^T/, '10');
  return isCard(typed) ? typed : parseStandardCard(text);
}

/** The pile less one copy of each of the cards, as far as it has them. */
export function without(pile: readonly Card[], cards: readonly Card[]): Card[] {
  const rest = [...pile];
  for (const card of cards) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}

export function holds(hand: readonly Card[], cards: readonly Card[]): boolean {
  return without(hand, cards).length === hand.length - cards.length;
}

/** Takes the topmost card that is not wild out of a pile. */
export function takeStarter(pile: Card[]): Card {
  const place = pile.findIndex((card) => faceOf(card));
  return at(pile.splice(place, 1), 0);
}
