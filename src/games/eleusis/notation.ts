// rule 1 eleusis wilds ace-high (Stars rank highest): auto if odd then live else dead
// rule 2 standard: pick 7          the catalogue's seventh
// rule 3 standard: free Any words  judged by hand
// play 7H 10S [prophet]   noplay [prophet]   right   wrong [CARD]   hint WORDS   abandon
// open 1: THE NOTE   accept   error   vote yes|no
import type { Notation } from '../../engine/kit';
import { wordsOf } from '../../equipment/words';
import { DECKS, parseCard, SCALES } from './cards';
import { CATALOGUE } from './catalogue';
import { freeNote, lawNote, parseLaw } from './law';
import { noteId, type Eleusis, type Move, type RefusalCode, type Terms } from './shapes';

type Parsed = ReturnType<Notation<Eleusis>['parse']>;

const refuse = (code: RefusalCode): Parsed => ({ refusal: { code } });
const roundIn = (id: string): string => id.replace(/^\D*/, '');

/** Text as it was typed, on one line and without stray spaces. */
export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function readNote(text: string): string | undefined {
  const [kind = '', number] = wordsOf(text);
  if (kind === 'free') return freeNote(tidy(text.trim().slice(kind.length)));
  const law = kind === 'pick' ? CATALOGUE[Number(number) - 1]?.law : parseLaw(text);
  return law && lawNote(law);
}

function readTerms(words: string[], remark: string): Terms | undefined {
  const deck = DECKS.find((name) => words.includes(name));
  const scale = SCALES.find((name) => words.includes(name));
  const known = words.every((word) => word === deck || word === scale || word === 'wilds');
  return deck && known
    ? { deck, wilds: words.includes('wilds'), scale: scale ?? 'plain', remark }
    : undefined;
}

function readRule(rest: string): Parsed {
  const [, round, words = '', remark = '', source = ''] =
    /^(\d) ([^:(]*)(?:\((.*?)\) ?)?:(.*)$/.exec(rest) ?? [];
  const terms = readTerms(wordsOf(words), remark.trim());
  const text = readNote(source);
  if (!terms || text === undefined) return refuse('notALaw');
  return { move: { type: 'rule', terms, note: { id: noteId(Number(round) - 1), to: [], text } } };
}

function readPlay(words: string[]): Parsed {
  const prophesy = words.at(-1) === 'prophet';
  const typed = prophesy ? words.slice(0, -1) : words;
  const cards = typed.flatMap((word) => parseCard(word) ?? []);
  if (cards.length < typed.length) return refuse('notACard');
  return cards.length === 0 ? refuse('oneToFour') : { move: { type: 'play', cards, prophesy } };
}

function readOpening(rest: string): Parsed {
  const [, round, text] = /^(\d) ?: ?(.*)$/.exec(rest) ?? [];
  if (text === undefined) return refuse('wrongNote');
  return { move: { type: 'open', opens: [{ id: noteId(Number(round) - 1), text: readNote(text) ?? text }] } };
}

const PHRASES = new Map<string, Move>([
  ['noplay', { type: 'noPlay', prophesy: false }],
  ['noplay prophet', { type: 'noPlay', prophesy: true }],
  ['right', { type: 'judge', right: true, card: null }],
  ['wrong', { type: 'judge', right: false, card: null }],
  ['abandon', { type: 'abandon' }],
  ['accept', { type: 'review', error: false }],
  ['error', { type: 'review', error: true }],
  ['vote yes', { type: 'vote', error: true }],
  ['vote no', { type: 'vote', error: false }],
]);

function parse(text: string): Parsed {
  const [verb, ...words] = wordsOf(text);
  const phrase = PHRASES.get([verb, ...words].join(' ').replace(/^no play/, 'noplay'));
  if (phrase) return { move: { ...phrase } };
  const rest = tidy(text).replace(/^\S+ ?/, '');
  switch (verb) {
    case 'rule':
      return readRule(rest);
    case 'play':
      return readPlay(words);
    case 'wrong': {
      const card = parseCard(rest);
      return card ? { move: { type: 'judge', right: false, card } } : refuse('notACard');
    }
    case 'hint':
      return { move: { type: 'hint', text: rest } };
    case 'open':
      return readOpening(rest);
    case 'vote':
      return refuse('yesOrNo');
    default:
      return undefined;
  }
}

function formatTerms({ deck, wilds, scale, remark }: Terms): string {
  return [deck, wilds && 'wilds', scale !== 'plain' && scale, remark && `(${remark})`]
    .filter(Boolean)
    .join(' ');
}

function format(move: Move): string {
  switch (move.type) {
    case 'rule': {
      const { id, text } = move.note;
      return `rule ${roundIn(id)} ${formatTerms(move.terms)}${text === null ? '' : `: ${text.trimEnd()}`}`;
    }
    case 'play':
      return `play ${move.cards.join(' ')}${move.prophesy ? ' prophet' : ''}`;
    case 'noPlay':
      return move.prophesy ? 'noplay prophet' : 'noplay';
    case 'judge':
      return move.right ? 'right' : `wrong ${move.card ?? ''}`.trim();
    case 'hint':
      return `hint ${move.text}`;
    case 'abandon':
      return 'abandon';
    case 'open':
      return `open ${move.opens.map(({ id, text }) => `${roundIn(id)}: ${text.trimEnd()}`).join(' ')}`;
    case 'review':
      return move.error ? 'error' : 'accept';
    case 'vote':
      return move.error ? 'vote yes' : 'vote no';
  }
}

export const notation: Notation<Eleusis> = { parse, format };
