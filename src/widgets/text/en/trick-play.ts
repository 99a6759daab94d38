// What the catalogues of trick games share.
import type { Card, Suit } from '../../../equipment/cards';
import { trickRefusals } from '../trick-phrases';
import { text } from './cards';

export const the = (card: Card): string => `the ${text.cardInSentence(card)}`;

export const trickAsks = {
  lead: 'Lead a card',
  follow: (suit: Suit): string => `Follow with ${text.suits[suit]}`,
  discard: (suit: Suit): string => `You have no ${text.suits[suit]}: discard`,
};

export const refusals = trickRefusals({
  notHeld: (card) => `You don’t hold ${card ? the(card) : 'that card'}.`,
  followSuit: (suit) =>
    suit ? `You still have ${text.suits[suit]}, so you must play one.` : 'You must follow suit.',
});
