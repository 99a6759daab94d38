import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../equipment/cards';

const suits: Record<Suit, string> = { C: 'clubs', D: 'diamonds', S: 'spades', H: 'hearts' };

const ranks: Record<Rank, string> = {
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  10: 'ten',
  J: 'jack',
  Q: 'queen',
  K: 'king',
  A: 'ace',
};

const cardInSentence = (card: Card): string => `${ranks[rankOf(card)]} of ${suits[suitOf(card)]}`;

export const text = {
  suits,
  ranks,
  /** "queen of spades" */
  cardInSentence,
  /** "Queen of spades" */
  card: (card: Card): string => cardInSentence(card).replace(/^./, (first) => first.toUpperCase()),
  faceDown: 'Face-down card',
  hand: 'Your hand',
  marked: 'New',
  holding: (count: number): string => (count === 1 ? 'Holds 1 card' : `Holds ${count} cards`),
  trick: {
    label: 'The trick',
    playedBy: (name: string): string => `Played by ${name}`,
    last: 'Last trick',
    led: 'Led',
  },
  sheet: { hand: 'Hand', total: 'Total', winner: 'Winner' },
  seat: {
    bot: 'Bot',
    toMove: 'To move',
    sealed: 'Move made',
    leader: 'In the lead',
    score: 'Score',
    presence: { reconnecting: 'Reconnecting', away: 'Away' },
  },
};
