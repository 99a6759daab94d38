import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { DECK, suitOf, type Card, type Suit } from '../../equipment/cards';
import { tricksOf } from '../../equipment/trick-history';
import { shownVoids } from '../../equipment/tricks';
import { receiverFrom } from './passing';
import { SEATS, type View } from './shapes';

/** What a player with a perfect memory knows of the other three hands. */
export interface Count {
  /** The cards that the others hold between them, lowest first. */
  out: Record<Suit, Card[]>;
  /** The chance that a seat holds a card that is out. */
  holds: (seat: Seat, card: Card) => number;
}

export function bySuit(cards: readonly Card[]): Record<Suit, Card[]> {
  const suits: Record<Suit, Card[]> = { C: [], D: [], S: [], H: [] };
  for (const card of cards) suits[suitOf(card)].push(card);
  return suits;
}

export function countCards(view: View, me: Seat): Count {
  const seen = new Set([...view.hand, ...view.played]);
  const voids = shownVoids(tricksOf(view), SEATS);
  const others = range(SEATS).filter((seat) => seat !== me);
  const receiver = receiverFrom(me, view.direction);
  return {
    out: bySuit(DECK.filter((card) => !seen.has(card))),
    holds(seat, card) {
      if (view.passed.includes(card)) return seat === receiver ? 1 : 0;
      const possible = others.filter((other) => !at(voids, other).has(suitOf(card)));
      return possible.includes(seat) ? 1 / possible.length : 0;
    },
  };
}

/** The chance that a seat holds none of these cards. */
export function lacks(count: Count, seat: Seat, cards: readonly Card[]): number {
  return cards.reduce((chance, card) => chance * (1 - count.holds(seat, card)), 1);
}
