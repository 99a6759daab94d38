import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../equipment/cards';

export interface CardNames {
  suits: Record<Suit, string>;
  ranks: Record<Rank, string>;
  /** "queen of spades" */
  cardInSentence: (card: Card) => string;
  /** "Queen of spades" */
  card: (card: Card) => string;
}

/** `join` puts a rank and a suit together as the language does. */
export function cardNames(
  words: Pick<CardNames, 'suits' | 'ranks'>,
  join: (rank: string, suit: string) => string,
): CardNames {
  const cardInSentence = (card: Card): string => join(words.ranks[rankOf(card)], words.suits[suitOf(card)]);
  return {
    ...words,
    cardInSentence,
    card: (card) => cardInSentence(card).replace(/^./, (first) => first.toUpperCase()),
  };
}
