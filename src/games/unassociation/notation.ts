//   start blue                      the judge's first word
//   pose 1.1 wine via bottle        round and try, the word, and the link; the chat also takes `/pose wine via bottle`
//   allow, direct                   whether the two words are linked themselves
//   link bottle, pass               an answer, or none
//   open 1.1 bottle, withhold       made by the Linker's device
//   rule -cork ?glass cups=cup      reject, abstain and merge; any other answer is accepted
import type { Notation } from '../../engine/kit';
import { wordsOf } from '../../equipment/words';
import { plainWord } from './answers';
import { attemptOf, linkId, linkText, poseMove } from './legal';
import type { Move, Unassociation } from './shapes';

const ATTEMPT = /^\d+\.\d+$/;

function parsePose(attempt: string, words: string[]): Move | undefined {
  const via = words.indexOf('via', 1);
  return via < 0 ? undefined : poseMove(attempt, words.slice(0, via).join(''), words.slice(via + 1).join(''));
}

function parseBallot(marks: string[]): Move | undefined {
  if (!marks.every((mark) => /^[-?][^=]+$|^[^=]+=[^=]+$/.test(mark))) return undefined;
  const signed = (sign: string): string[] =>
    marks.filter((mark) => mark.startsWith(sign)).map((mark) => plainWord(mark.slice(1)));
  const same = marks.flatMap((mark): [string, string][] => {
    const [word, other] = mark.split('=');
    return word && other ? [[plainWord(word), plainWord(other)]] : [];
  });
  return { type: 'rule', rejected: signed('-'), unsure: signed('?'), same };
}

function parseMove([verb, ...rest]: string[]): Move | undefined {
  const [attempt = '', ...words] = rest;
  if (verb === 'rule') return parseBallot(rest);
  if (rest.length === 0) {
    if (verb === 'allow' || verb === 'direct') return { type: 'vet', direct: verb === 'direct' };
    if (verb === 'pass') return { type: 'guess', word: null };
    return verb === 'withhold' ? { type: 'open', opens: [] } : undefined;
  }
  if (verb === 'start') return { type: 'start', word: plainWord(rest.join('')) };
  if (verb === 'link') return { type: 'guess', word: plainWord(rest.join('')) };
  if (!ATTEMPT.test(attempt)) return undefined;
  if (verb === 'open')
    return { type: 'open', opens: [{ id: linkId(attempt), text: linkText(words.join('')) }] };
  return verb === 'pose' ? parsePose(attempt, words) : undefined;
}

const attemptIn = (id: string): string => id.slice(linkId('').length);

export const notation: Notation<Unassociation> = {
  parse(text) {
    const move = parseMove(wordsOf(text));
    return move && { move };
  },

  format(move) {
    switch (move.type) {
      case 'start':
        return `start ${move.word}`;
      case 'pose':
        return `pose ${attemptIn(move.note.id)} ${move.word} via ${move.note.text?.trim() ?? '…'}`;
      case 'vet':
        return move.direct ? 'direct' : 'allow';
      case 'guess':
        return move.word === null ? 'pass' : `link ${move.word}`;
      case 'open':
        return move.opens.map(({ id, text }) => `open ${attemptIn(id)} ${text.trim()}`)[0] ?? 'withhold';
      case 'rule':
        return [
          'rule',
          ...move.rejected.map((word) => `-${word}`),
          ...move.unsure.map((word) => `?${word}`),
          ...move.same.map((pair) => pair.join('=')),
        ].join(' ');
    }
  },

  chat(line, { view }) {
    const [verb, ...words] = wordsOf(line);
    if (verb !== '/pose' || !view || ATTEMPT.test(words[0] ?? '')) return undefined;
    const move = parsePose(attemptOf(view.round), words);
    return move ? { move } : { refusal: { code: 'badWord' } };
  },
};
