import { parseCard, SUITS, type Card, type Suit } from '../../equipment/cards';

interface Phrases {
  notHeld: (card: Card | undefined) => string;
  followSuit: (suit: Suit | undefined) => string;
}

/** The refusals that trick games share. Their details may come from a peer, and so may name nothing. */
export function trickRefusals({
  notHeld,
  followSuit,
}: Phrases): Record<keyof Phrases, (detail: string) => string> {
  return {
    notHeld: (detail) => notHeld(parseCard(detail)),
    followSuit: (detail) => followSuit(SUITS.find((suit) => suit === detail)),
  };
}
