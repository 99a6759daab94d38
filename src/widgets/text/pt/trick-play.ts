import type * as english from '../en/trick-play';
import { trickRefusals } from '../trick-phrases';
import { text, theCard } from './cards';

export const the: typeof english.the = (card) => theCard(card);

export const trickAsks: typeof english.trickAsks = {
  lead: 'Abra a vaza',
  follow: (suit) => `Siga o naipe: ${text.suits[suit]}`,
  discard: (suit) => `Sem ${text.suits[suit]}: descarte`,
};

export const refusals: typeof english.refusals = trickRefusals({
  notHeld: (card) => `Você não tem ${card ? the(card) : 'essa carta'}.`,
  followSuit: (suit) =>
    suit ? `Você ainda tem ${text.suits[suit]} e precisa seguir o naipe.` : 'Você precisa seguir o naipe.',
});
