import type { Seat } from '../engine/game';
import { at } from '../engine/lists';
import { heightOf, suitOf, type Card, type Suit } from './cards';

/** Cards in the order played, one from each seat in turn, starting with the leader's. */
export interface Trick {
  leader: Seat;
  cards: Card[];
}

/** Whether `card` takes the trick from `best`, the card that was winning it. */
export function beats(card: Card, best: Card, trumps?: Suit): boolean {
  return suitOf(card) === suitOf(best) ? heightOf(card) > heightOf(best) : suitOf(card) === trumps;
}

/** The card that is winning a trick that has been led. */
export function winningCard(cards: readonly Card[], trumps?: Suit): Card {
  return cards.reduce((best, card) => (beats(card, best, trumps) ? card : best), at(cards, 0));
}

/** The seat that plays the card at `position` of a trick. */
export function seatAt({ leader }: Trick, position: number, seats: number): Seat {
  return (leader + position) % seats;
}

/** The seat that is winning a trick that has been led. */
export function winningSeat(trick: Trick, seats: number, trumps?: Suit): Seat {
  return seatAt(trick, trick.cards.indexOf(winningCard(trick.cards, trumps)), seats);
}

export function holdsSuit(hand: readonly Card[], suit: Suit): boolean {
  return hand.some((card) => suitOf(card) === suit);
}
