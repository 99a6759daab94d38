import type * as english from '../en/trick-play';
import { trickRefusals } from '../trick-phrases';
import { text, theCard } from './cards';

export const the: typeof english.the = (card) => theCard(card);

export const trickAsks: typeof english.trickAsks = {
  lead: 'Spiel eine Karte aus',
  follow: (suit) => `Bediene ${text.suits[suit]}`,
  discard: (suit) => `Kein ${text.suits[suit]}: Wirf ab`,
};

export const refusals: typeof english.refusals = trickRefusals({
  notHeld: (card) => `Du hast ${card ? the(card) : 'diese Karte'} nicht.`,
  followSuit: (suit) =>
    suit ? `Du hast noch ${text.suits[suit]} und musst bedienen.` : 'Du musst bedienen.',
});
