import type * as english from '../en/custom-deck';
import { excerpt } from '../excerpt';
import { counted } from './grammar';

export const wordDeckFault: typeof english.wordDeckFault = (fault) => {
  switch (fault.code) {
    case 'longCard':
      return `A linha ${fault.line}, “${excerpt(fault.card)}”, é longa demais. Cabem ${fault.most} caracteres em uma carta.`;
    case 'barredMark':
      return `A linha ${fault.line}, “${excerpt(fault.card)}”, tem “${fault.mark}”, que nenhuma carta pode ter.`;
    case 'fewCards':
      return `Um baralho precisa de pelo menos ${fault.limit} cartas. Acrescente mais ${fault.limit - fault.count}.`;
    case 'manyCards':
      return `Um baralho tem no máximo ${fault.limit} cartas. Tire ${fault.count - fault.limit}.`;
    case 'longDeck':
      return `O baralho é longo demais para enviar. Corte ${counted(fault.over, 'caractere')}.`;
  }
};
