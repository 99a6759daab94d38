import type { Notation } from '../../engine/kit';
import { tidyLine, tidyPassage, tidyWord } from '../../equipment/words';
import { LINES } from './rules';
import type { Limerick } from './shapes';

/** The lines of typed verse. On one line, slashes stand for the breaks: only the spaced ones, if those suffice. */
export function linesOf(typed: string): string[] {
  const verse = tidyPassage(typed);
  const slash = verse.split(' / ').length === LINES ? ' / ' : '/';
  return verse
    .split(verse.includes('\n') ? '\n' : slash)
    .map(tidyLine)
    .filter(Boolean);
}

export const notation: Notation<Limerick> = {
  parse(typed) {
    const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(tidyPassage(typed)) ?? [];
    const verb = word.toLowerCase();
    if (verb === 'post') return { move: { type: 'post', lines: linesOf(rest) } };
    if (verb === 'abstain' && !rest) return { move: { type: 'abstain' } };
    if (verb !== 'vote') return undefined;
    const [, seat, text] = /^([01])(?: ?: ?(.*))?$/.exec(tidyLine(rest)) ?? [];
    if (seat === undefined) return { refusal: { code: 'noSuchPoet' } };
    const poet = Number(seat);
    return { move: text ? { type: 'praise', poet, text } : { type: 'vote', poet } };
  },

  format(move) {
    if (move.type === 'post')
      return `post ${move.lines.join(move.lines.some((line) => line.includes('/')) ? '\n' : ' / ')}`;
    if (move.type === 'abstain') return 'abstain';
    return move.type === 'vote' ? `vote ${move.poet}` : `vote ${move.poet}: ${move.text}`;
  },

  /** In the chat, a poet can be named. */
  chat(typed, { names }) {
    const [, name, praise] = /^\/vote ([^:]+)(:.*)?$/i.exec(typed) ?? [];
    const seat = name === undefined ? -1 : names.findIndex((one) => tidyWord(one) === tidyWord(name));
    return seat < 0 ? undefined : notation.parse(`vote ${seat}${praise ?? ''}`);
  },
};
