import type { ChatWish, Notation } from '../../engine/kit';
import { wordsOf } from '../../equipment/words';
import { check, isOnTurn } from './legal';
import { readOption, readSettings } from './settings';
import type { MauMau, Move, View } from './shapes';
import { cardNamed, readCard, readSuit, suitNamed } from './vocabulary';

type Parsed = ReturnType<Notation<MauMau>['parse']>;
type Wish = ChatWish<MauMau> | undefined;

const PLAY_VERBS = ['play', 'spielen', 's'];

const TOPICS = new Map([
  ['karten', 'cards'],
  ['cards', 'cards'],
  ['k', 'cards'],
  ['tipp', 'tip'],
  ['tip', 'tip'],
  ['t', 'tip'],
]);

// Phone keyboards follow a suit sign with a selector that makes it an emoji.
const split = (text: string): string[] => wordsOf(text.replaceAll('\uFE0F', ''));

function readMove(words: string[]): Parsed {
  const [verb = '', ...rest] = words;
  if (PLAY_VERBS.includes(verb)) {
    const card = readCard(rest);
    return card ? { move: { type: 'play', card } } : { refusal: { code: 'notACard' } };
  }
  if (rest.length === 0 && ['draw', 'ziehen', 'z'].includes(verb)) return { move: { type: 'draw' } };
  if (rest.length === 0 && ['pass', 'weiter', 'w'].includes(verb)) return { move: { type: 'pass' } };
  if (['wish', 'wunsch', 'w'].includes(verb)) {
    const suit = readSuit(rest.join(' '));
    return suit ? { move: { type: 'wish', suit } } : { refusal: { code: 'notASuit' } };
  }
  const [card, suit] = [cardNamed(words), suitNamed(words.join(' '))];
  if (card) return { move: { type: 'play', card } };
  return suit && { move: { type: 'wish', suit } };
}

/** Whether a move that was typed with no `/` can only have been meant as one. */
function isMeant(move: Move, [verb = '']: string[], view: View): boolean {
  // Even out of turn, since to post it as talk would give a card away.
  if (move.type === 'play' && PLAY_VERBS.includes(verb)) return true;
  if (!isOnTurn(view)) return false;
  return move.type === 'play' || ['ziehen', 'wunsch'].includes(verb) || !check(view, move);
}

function readBare(words: string[], view: View | undefined): Wish {
  const line = words.join(' ');
  if (!view) return line === 'ja' ? { act: 'sit' } : undefined;
  if (view.seat === null) return undefined;
  const topic = TOPICS.get(line);
  if (topic) return line === 'karten' || isOnTurn(view) ? { topic } : undefined;
  const parsed = readMove(words);
  return parsed && 'move' in parsed && isMeant(parsed.move, words, view) ? parsed : undefined;
}

export const notation: Notation<MauMau> = {
  parse: (text) => readMove(split(text)),

  format(move) {
    if (move.type === 'play') return `play ${move.card}`;
    return move.type === 'wish' ? `wish ${move.suit}` : move.type;
  },

  option: readOption,

  chat(text, { view }) {
    const words = split(text);
    const [first = '', ...rest] = words;
    if (/^!mau-?mau$/.test(first)) return readSettings(rest, view);
    if (!first.startsWith('/')) return readBare(words, view);
    if (rest.length > 0) return undefined;
    if (first === '/ja') return view ? readSettings([], view) : { act: 'sit' };
    const topic = TOPICS.get(first.slice(1));
    return topic === undefined ? undefined : { topic };
  },
};
