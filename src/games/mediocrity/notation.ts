import type { Notation } from '../../engine/kit';
import { parsePositive } from '../../equipment/numbers';
import { wordsOf } from '../../equipment/words';
import type { Mediocrity } from './shapes';

export const notation: Notation<Mediocrity> = {
  parse(text) {
    const [verb, ...rest] = wordsOf(text);
    if (verb !== 'pick') return undefined;
    const number = parsePositive(rest.join(' '));
    return number ? { move: { type: 'pick', number } } : { refusal: { code: 'notANumber' } };
  },
  format: ({ number }) => `pick ${number}`,
};
