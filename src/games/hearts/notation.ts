import type { Notation } from '../../engine/kit';
import { at } from '../../engine/lists';
import { parseCards } from '../../equipment/typed-cards';
import { wordsOf } from '../../equipment/words';
import { PASS_SIZE, type Hearts } from './shapes';

export const notation: Notation<Hearts> = {
  parse(text) {
    const [verb, ...rest] = wordsOf(text);
    if (verb !== 'pass' && verb !== 'play') return undefined;

    const cards = parseCards(rest);
    if (!cards) return { refusal: { code: 'notACard' } };
    if (verb === 'pass') {
      return cards.length === PASS_SIZE
        ? { move: { type: 'pass', cards } }
        : { refusal: { code: 'passThree' } };
    }
    return cards.length === 1
      ? { move: { type: 'play', card: at(cards, 0) } }
      : { refusal: { code: 'playOne' } };
  },

  format: (move) => (move.type === 'pass' ? `pass ${move.cards.join(' ')}` : `play ${move.card}`),

  setting(text) {
    const target = /^end ?(\d+)$/.exec(wordsOf(text).join(' '))?.[1];
    return target === undefined ? undefined : { target: Number(target) };
  },
};
