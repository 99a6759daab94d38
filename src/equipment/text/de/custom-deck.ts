import type * as english from '../en/custom-deck';
import { excerpt } from '../excerpt';

export const wordDeckFault: typeof english.wordDeckFault = (fault) => {
  switch (fault.code) {
    case 'longCard':
      return `Zeile ${fault.line}, „${excerpt(fault.card)}“, ist zu lang. Auf eine Karte passen ${fault.most} Zeichen.`;
    case 'barredMark':
      return `Zeile ${fault.line}, „${excerpt(fault.card)}“, enthält „${fault.mark}“. Das darf auf keiner Karte stehen.`;
    case 'fewCards':
      return `Ein Stapel braucht mindestens ${fault.limit} Karten. Füge noch ${fault.limit - fault.count} hinzu.`;
    case 'manyCards':
      return `Ein Stapel hat höchstens ${fault.limit} Karten. Nimm ${fault.count - fault.limit} heraus.`;
    case 'longDeck':
      return `Der Stapel ist zu lang zum Senden. Kürze ihn um ${fault.over} Zeichen.`;
  }
};
