import type { Notation } from '../../engine/kit';
import { parseCard, parseRank, type Rank, rankOf } from '../../equipment/cards';
import { wordsOf } from '../../equipment/words';
import type { PureSkill } from './shapes';
import { RANKS_BY_VALUE } from './values';

/** Reads a rank, a value or a whole card. The suit is ignored, since a player has only one. */
function rankIn(word: string): Rank | undefined {
  if (/^\d+$/.test(word)) return RANKS_BY_VALUE[Number(word) - 1];
  const card = parseCard(word);
  return card ? rankOf(card) : parseRank(word);
}

export const notation: Notation<PureSkill> = {
  parse(text) {
    const [verb, word = '', ...extra] = wordsOf(text);
    if (verb !== 'bid') return undefined;
    const rank = extra.length === 0 ? rankIn(word) : undefined;
    return rank ? { move: { type: 'bid', rank } } : { refusal: { code: 'noSuchCard' } };
  },
  format: ({ rank }) => `bid ${rank}`,
};
