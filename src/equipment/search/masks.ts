// Cards of the standard deck as small numbers, and sets of them as bits, for playouts.
import { at } from '../../engine/lists';
import { DECK, heightOf, RANKS, suitOf, SUITS, type Card } from '../cards';

/** A card: 16 times its suit's place in `SUITS`, plus its rank's in `RANKS`. */
export type Code = number;
/** Cards of one suit, with the two as the lowest bit. */
export type Mask = number;
/** A set of cards: a mask for each suit. */
export type Masks = number[];

export const WHOLE_SUIT: Mask = 2 ** RANKS.length - 1;
export const SPADES = SUITS.indexOf('S');
export const HEARTS = SUITS.indexOf('H');

/** Like `at`, but only ever given whole numbers, so that it compiles to a bare load. */
export const cell = (numbers: readonly number[], index: number): number => numbers[index] ?? 0;

export const codeAt = (suit: number, rank: number): Code => (suit << 4) | rank;
export const suitIn = (code: Code): number => code >> 4;
export const rankIn = (code: Code): number => code & 15;
export const bitOf = (code: Code): Mask => 1 << (code & 15);

export const codeOf = (card: Card): Code => codeAt(SUITS.indexOf(suitOf(card)), heightOf(card) - 2);
export const cardOf = (code: Code): Card => at(DECK, suitIn(code) * RANKS.length + rankIn(code));

const SIZES = new Uint8Array(WHOLE_SUIT + 1);
for (let mask = 1; mask <= WHOLE_SUIT; mask++) SIZES[mask] = (SIZES[mask >> 1] ?? 0) + (mask & 1);

export const sizeOf = (mask: Mask): number => SIZES[mask] ?? 0;
export const highestRank = (mask: Mask): number => 31 - Math.clz32(mask);
export const lowestRank = (mask: Mask): number => highestRank(mask & -mask);
export const below = (mask: Mask, rank: number): Mask => mask & ((1 << rank) - 1);
export const above = (mask: Mask, rank: number): Mask => mask & (-2 << rank);

export const holds = (masks: Masks, code: Code): boolean => (cell(masks, suitIn(code)) & bitOf(code)) !== 0;

/** Adds a card that is not in the set, or removes one that is. */
export function flip(masks: Masks, code: Code): void {
  masks[suitIn(code)] = cell(masks, suitIn(code)) ^ bitOf(code);
}

export function masksOf(codes: readonly Code[]): Masks {
  const masks = [0, 0, 0, 0];
  for (const code of codes) flip(masks, code);
  return masks;
}

/** Appends the cards of one suit, lowest first. */
export function listSuit(suit: number, mask: Mask, codes: Code[] = []): Code[] {
  for (let left = mask; left !== 0; left &= left - 1) codes.push(codeAt(suit, lowestRank(left)));
  return codes;
}

/** In the order of the deck, and without the suit `except`. */
export function codesIn(masks: Masks, except = -1): Code[] {
  const codes: Code[] = [];
  for (let suit = 0; suit < SUITS.length; suit++)
    if (suit !== except) listSuit(suit, cell(masks, suit), codes);
  return codes;
}

/** The first of the cards that scores highest. */
export function bestOf(codes: readonly Code[], score: (code: Code) => number): Code {
  let best = cell(codes, 0);
  if (codes.length === 1) return best;
  let highest = -Infinity;
  for (const code of codes) {
    const scored = score(code);
    if (scored <= highest) continue;
    best = code;
    highest = scored;
  }
  return best;
}
