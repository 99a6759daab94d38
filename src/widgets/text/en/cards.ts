import type { Pattern, Rank, Suit } from '../../../equipment/cards';
import { cardNames, type CardNames } from '../card-names';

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

const join = (rank: string, suit: string): string => `${rank} of ${suit}`;

const patterns: Record<Pattern, CardNames> = {
  french: cardNames({ suits, ranks }, join),
  german: cardNames(
    {
      suits: { C: 'acorns', D: 'bells', S: 'leaves', H: 'hearts' },
      ranks: { ...ranks, J: 'Unter', Q: 'Ober' },
    },
    join,
  ),
};

export const text = {
  ...patterns.french,
  patterns,
  copies: (count: number): string => `×${count}`,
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
  recap: { dismiss: 'Continue', putAway: 'Put the scores away' },
  seat: {
    bot: 'Bot',
    toMove: 'To move',
    sealed: 'Move made',
    leader: 'In the lead',
    score: 'Score',
    presence: { reconnecting: 'Reconnecting', away: 'Away' },
  },
};
