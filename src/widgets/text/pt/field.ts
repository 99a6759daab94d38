import { figure } from '../../../equipment/text/pt/grammar';
import type * as english from '../en/field';

export const fieldText: typeof english.fieldText = {
  count: (length, limit) => `${figure(length)} / ${figure(limit)}`,
  limit: (limit) => `No máximo ${figure(limit)} caracteres.`,
  tooLong: (excess) =>
    `${figure(excess)} ${excess === 1 ? 'caractere' : 'caracteres'} a mais. Seu rascunho está guardado.`,
};
