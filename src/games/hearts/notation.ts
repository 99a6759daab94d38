import type { Notation } from '../../engine/kit';
import { at } from '../../engine/lists';
import { parseCard, type Card } from '../../equipment/cards';
import { wordsOf } from '../../equipment/words';
import { PASS_SIZE, type Hearts } from './shapes';

/** A card ends at its suit, so `Q S` and `2C10H` need no particular spacing. */
const CARD_OR_REST = /[^cdsh♣♦♠♥]*[cdsh♣♦♠♥]\uFE0F?|.+/gu;

export const notation: Notation<Hearts> = {
  parse(text) {
    const [verb, ...rest] = wordsOf(text);
    if (verb !== 'pass' && verb !== 'play') return undefined;

    const cards: Card[] = [];
    for (const typed of rest.join('').match(CARD_OR_REST) ?? []) {
      const card = parseCard(typed);
      if (!card) return { refusal: { code: 'notACard' } };
      cards.push(card);
    }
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
