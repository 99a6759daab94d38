import type { Notation } from '../../engine/kit';
import { tidyLine } from '../../equipment/words';
import type { Bacon } from './shapes';

const BARE_MOVES = ['pass', 'accept', 'object', 'challenge', 'allow', 'reject'] as const;

/** `>` divides a chain, so one inside a name is written `\>`. */
const DIVIDER = /(?<!\\)>/;

export const notation: Notation<Bacon> = {
  parse(text) {
    const [first = '', ...words] = tidyLine(text).split(' ');
    const [verb, rest] = [first.toLowerCase(), words.join(' ')];
    if (verb === 'name')
      return rest ? { move: { type: 'name', actor: rest } } : { refusal: { code: 'noName' } };
    if (verb === 'chain') {
      const chain = rest.split(DIVIDER).map((part) => part.trim().replaceAll('\\>', '>'));
      return { move: { type: 'chain', chain } };
    }
    const type = BARE_MOVES.find((bare) => bare === verb);
    return type && !rest ? { move: { type } } : undefined;
  },

  format(move) {
    if (move.type === 'name') return `name ${move.actor}`;
    if (move.type !== 'chain') return move.type;
    return `chain ${move.chain.map((part) => part.replaceAll('>', '\\>')).join(' > ')}`;
  },
};
