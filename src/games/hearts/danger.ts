import { sum } from '../../engine/lists';
import { heightOf, SUITS, type Card, type Suit } from '../../equipment/cards';
import { bySuit } from './counting';
import { QUEEN } from './scoring';

/** Roughly in points. The values come from a search over matches between bots. */
export const DANGER = {
  /** A master heart with no low heart to hide behind. */
  topHeart: 2.5,
  /** The same in another suit, once the queen is played or in our own hand. */
  topCard: 1.2,
  /** What is added to each of those while someone else could drop the queen on it. */
  queenOut: 1.8,
  /** The share of a card's danger that is left for each very low card beneath it. */
  cover: 0.45,
  bareQueen: 9,
  /** The ace or king of spades alone, while the queen is out. */
  bareHonour: 5,
  /** The share of those dangers that is left for each spade below the queen. */
  spadeCover: 0.68,
  /** The share of all danger that a suit with no cards removes, by offering discards. */
  void: 0.15,
  /** The share of that relief that is left for each card still in the suit. */
  shortness: 0.5,
};

type Suits = Record<Suit, Card[]>;

/** How likely these cards of one suit, lowest first, are to be left winning tricks. */
function exposure(held: readonly Card[], out: readonly Card[]): number {
  if (out.length === 0) return 0;
  let total = 0;
  let uncovered = 1;
  for (const card of held) {
    const height = out.filter((other) => heightOf(other) < heightOf(card)).length / out.length;
    total += uncovered * height ** 2;
    uncovered *= DANGER.cover ** (1 - height);
  }
  return total;
}

/** The danger of being forced to take the queen, by holding her or a spade above her. */
function queenDanger(spades: readonly Card[], queenOut: boolean): number {
  const honours = spades.filter((card) => heightOf(card) > heightOf(QUEEN)).length;
  if (spades.includes(QUEEN)) return DANGER.bareQueen * DANGER.spadeCover ** (spades.length - 1);
  return queenOut ? honours * DANGER.bareHonour * DANGER.spadeCover ** (spades.length - honours) : 0;
}

/** Estimates the points that a sorted hand will take, given the cards that the others hold. */
export function dangerOf(hand: readonly Card[], out: Suits): number {
  const held = bySuit(hand);
  const queenOut = out.S.includes(QUEEN);
  const suitDanger = (suit: Suit): number => {
    const top = suit === 'H' ? DANGER.topHeart : DANGER.topCard;
    return (top + (queenOut && suit !== 'S' ? DANGER.queenOut : 0)) * exposure(held[suit], out[suit]);
  };
  // A short suit brings discards only if the others still have enough of it to lead.
  const relief = (suit: Suit): number =>
    out[suit].length > held[suit].length ? DANGER.void * DANGER.shortness ** held[suit].length : 0;
  const danger = sum(SUITS.map(suitDanger)) + queenDanger(held.S, queenOut);
  return SUITS.reduce((left, suit) => left * (1 - relief(suit)), danger);
}
