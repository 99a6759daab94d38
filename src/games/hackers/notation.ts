import type { Notation } from '../../engine/kit';
import { wordsOf } from '../../equipment/words';
import { CARDS } from './cards';
import { mayShout } from './legal';
import type { Hackers, Move } from './shapes';

const CALL = 'hack the planet';

/** The rest of a card's name, which people may type as they read it on the card. */
const LONG_NAMES =
  /\b(?:phone (tap)|(dumpster) dive|(media) icons|special (agent)|(garbage) file|security (officer)|the (gibson)|hacker (\w+))\b/g;

const SHORT_MOVES = new Map<string, Move>([
  ['allow', { type: 'allow' }],
  ['draw', { type: 'draw', end: 'top' }],
  ['draw top', { type: 'draw', end: 'top' }],
  ['draw bottom', { type: 'draw', end: 'bottom' }],
  ['snoop', { type: 'snoop' }],
  [CALL, { type: 'shout' }],
]);

const CARD_VERBS = ['bench', 'file', 'remove', 'return', 'shield', 'pass'] as const;

const tidy = (text: string): string => wordsOf(text.replace(/[!.]+\s*$/, '')).join(' ');

export const notation: Notation<Hackers> = {
  parse(text) {
    const line = tidy(text);
    const short = SHORT_MOVES.get(line);
    if (short) return { move: { ...short } };

    const [verb, ...names] = line.replace(LONG_NAMES, '$1$2$3$4$5$6$7$8').split(' ');
    const type = CARD_VERBS.find((known) => known === verb);
    if (!type) return undefined;
    const end = type === 'file' && names.at(-1) === 'bottom' ? 'bottom' : 'top';
    if (end === 'bottom') names.pop();
    const cards = names.map((name) => CARDS.find((card) => card === name));
    const [card, right = null] = cards;
    if (!card || cards.includes(undefined) || cards.length > (type === 'pass' ? 2 : 1))
      return { refusal: { code: 'unknownCard' } };
    if (type === 'pass') return { move: { type, left: card, right } };
    return { move: type === 'file' ? { type, card, end } : { type, card } };
  },

  format(move) {
    if (move.type === 'shout') return CALL;
    if (move.type === 'pass') return move.right ? `pass ${move.left} ${move.right}` : `pass ${move.left}`;
    const card = 'card' in move ? ` ${move.card}` : '';
    return `${move.type}${card}${'end' in move && move.end === 'bottom' ? ' bottom' : ''}`;
  },

  /** Saying it in the chat answers the call. At any other time it is just talk. */
  chat: (text, { view }) =>
    view && mayShout(view) && tidy(text) === CALL ? { move: { type: 'shout' } } : undefined,
};
