import type { Notation } from '../../engine/kit';
import { ALPHABET, tidyWord, wordsOf } from '../../equipment/words';
import { DEFENCE_LIMIT } from './rules';
import type { Ghost } from './shapes';

const parse: Notation<Ghost>['parse'] = (text) => {
  const [verb, ...rest] = wordsOf(text);
  const word = tidyWord(rest.join(' '));
  switch (verb) {
    case 'start':
    case 'before':
    case 'after':
      if (!ALPHABET.includes(word)) return { refusal: { code: 'oneLetter' } };
      return {
        move: verb === 'start' ? { type: verb, letter: word } : { type: 'add', end: verb, letter: word },
      };
    case 'protest':
      if (word !== 'word' && word !== 'impossible') return { refusal: { code: 'whichProtest' } };
      return { move: { type: verb, grounds: word } };
    case 'defend':
      if (rest.length !== 1 || word.length > DEFENCE_LIMIT) return { refusal: { code: 'oneWord' } };
      return { move: { type: verb, word } };
    case 'veto':
      if (!/^\d{0,2}$/.test(word)) return { refusal: { code: 'noVeto' } };
      return { move: { type: verb, seat: word ? Number(word) : null } };
    case 'concede':
    case 'resign':
      return word ? undefined : { move: { type: verb } };
    default:
      return undefined;
  }
};

export const notation: Notation<Ghost> = {
  parse,

  format(move) {
    switch (move.type) {
      case 'start':
        return `start ${move.letter}`;
      case 'add':
        return `${move.end} ${move.letter}`;
      case 'protest':
        return `protest ${move.grounds}`;
      case 'defend':
        return `defend ${move.word}`;
      case 'veto':
        return move.seat === null ? 'veto' : `veto ${move.seat}`;
      default:
        return move.type;
    }
  },

  // People know each other by name, where a scenario has seat numbers.
  chat(text, { names }) {
    const named = /^\/veto (.+)$/i.exec(text)?.[1];
    const seat = named === undefined ? -1 : names.findLastIndex((name) => tidyWord(name) === tidyWord(named));
    return seat < 0 ? undefined : { move: { type: 'veto', seat } };
  },
};
