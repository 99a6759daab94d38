import type { DeckFault } from '../../../engine/custom-deck';
import { excerpt } from '../excerpt';
import { counted } from './grammar';

/** For the lobby's editor and the command line alike. */
export function wordDeckFault(fault: DeckFault): string {
  switch (fault.code) {
    case 'longCard':
      return `Line ${fault.line}, “${excerpt(fault.card)}”, is too long. A card holds ${fault.most} characters.`;
    case 'barredMark':
      return `Line ${fault.line}, “${excerpt(fault.card)}”, has a “${fault.mark}”, which no card may hold.`;
    case 'fewCards':
      return `A deck needs at least ${fault.limit} cards. Add ${fault.limit - fault.count} more.`;
    case 'manyCards':
      return `A deck holds at most ${fault.limit} cards. Take out ${fault.count - fault.limit}.`;
    case 'longDeck':
      return `The deck is too long to send. Shorten it by ${counted(fault.over, 'character')}.`;
  }
}
