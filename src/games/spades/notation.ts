import type { Notation } from '../../engine/kit';
import { parseCards } from '../../equipment/typed-cards';
import { wordsOf } from '../../equipment/words';
import { BIDS, type Spades } from './shapes';

const LONE_WORDS = ['blind', 'look', 'finish', 'concede', 'resume'] as const;

/** What people say at a table, for the same moves. */
const SAYINGS = new Map([
  ['nil', 'bid 0'],
  ['bid nil', 'bid 0'],
  ['blind nil', 'blind'],
  ['bid blind', 'blind'],
  ['bid blind nil', 'blind'],
  ['resign', 'concede'],
]);

export const notation: Notation<Spades> = {
  parse(text) {
    const typed = wordsOf(text).join(' ');
    const line = SAYINGS.get(typed) ?? typed;
    const type = LONE_WORDS.find((word) => word === line);
    if (type) return { move: { type } };

    const [verb, ...rest] = line.split(' ');
    if (verb === 'bid') {
      const tricks = BIDS.find((bid) => String(bid) === rest.join(' '));
      return tricks === undefined ? { refusal: { code: 'badBid' } } : { move: { type: 'bid', tricks } };
    }
    if (verb !== 'give' && verb !== 'play') return undefined;
    const [card, another] = parseCards(rest) ?? [];
    return card && !another ? { move: { type: verb, card } } : { refusal: { code: 'oneCard' } };
  },

  format(move) {
    if (move.type === 'bid') return `bid ${move.tricks}`;
    return 'card' in move ? `${move.type} ${move.card}` : move.type;
  },
};
