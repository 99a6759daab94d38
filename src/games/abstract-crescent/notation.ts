import type { Notation } from '../../engine/kit';
import { parsePositive } from '../../equipment/numbers';
import { wordsOf } from '../../equipment/words';
import type { Crescent } from './shapes';

export const notation: Notation<Crescent> = {
  parse(text) {
    const [verb, ...rest] = wordsOf(text);
    if (verb === 'rejoin' && rest.length === 0) return { move: { type: 'rejoin' } };
    if (verb !== 'pick') return undefined;
    const number = parsePositive(rest.join(' '));
    return number ? { move: { type: 'pick', number } } : { refusal: { code: 'notANumber' } };
  },
  format: (move) => (move.type === 'pick' ? `pick ${move.number}` : 'rejoin'),
};
