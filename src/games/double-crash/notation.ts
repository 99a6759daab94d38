import type { Seat } from '../../engine/game';
import type { Notation } from '../../engine/kit';
import { tidyWord, wordsOf } from '../../equipment/words';
import { targetId } from './crashes';
import type { DoubleCrash, Move } from './shapes';

export function targetMove(seat: Seat, word: string): Move {
  return { type: 'target', note: { id: targetId(seat), to: [], text: word } };
}

const parse: Notation<DoubleCrash>['parse'] = (text, seat = 0) => {
  const [verb, ...rest] = wordsOf(text);
  // The rulebook writes a salvo as a numbered list.
  const words = rest.filter((word) => !/^\d[.)]$/.test(word)).map(tidyWord);
  switch (verb) {
    case 'target':
      return { move: targetMove(seat, words.join(' ')) };
    case 'salvo':
      return { move: { type: verb, words } };
    case 'reply':
      if (!words.every((word) => /^\d$/.test(word))) return { refusal: { code: 'badReply' } };
      return { move: { type: verb, crashes: words.map(Number) } };
    case 'open':
      return { move: { type: verb, opens: [{ id: targetId(seat), text: words.join(' ') }] } };
    case 'resign':
      return words.length === 0 ? { move: { type: verb } } : undefined;
    default:
      return undefined;
  }
};

function format(move: Move): string {
  switch (move.type) {
    case 'target':
      return `target ${move.note.text ?? '?????'}`;
    case 'salvo':
      return `salvo ${move.words.join(' ')}`;
    case 'reply':
      return `reply ${move.crashes.join(' ')}`;
    case 'open':
      return `open ${move.opens.map(({ text }) => text).join(' ')}`;
    case 'resign':
      return 'resign';
  }
}

export const notation: Notation<DoubleCrash> = {
  parse,
  format,
  // A target's note is named after the speaker's seat.
  chat: (text, { view }) => (text.startsWith('/') ? parse(text.slice(1), view?.viewer ?? 0) : undefined),
};
