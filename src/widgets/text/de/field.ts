import { figure } from '../../../equipment/text/de/grammar';
import type * as english from '../en/field';

export const fieldText: typeof english.fieldText = {
  count: (length, limit) => `${figure(length)} / ${figure(limit)}`,
  limit: (limit) => `Höchstens ${figure(limit)} Zeichen.`,
  tooLong: (excess) => `${figure(excess)} Zeichen zu lang. Dein Entwurf bleibt erhalten.`,
};
