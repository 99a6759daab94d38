// Breaks typed orders into units, places and verbs.
import type { Refusal } from '../../engine/game';
import { isNationality, provincesNamed } from './names';
import type { Piece } from './orders';
import { berthsOf, type UnitKind } from './provinces';
import type { OrderRefusal } from './shapes';

/** An order's outline, such as `PSP-P` for a support, and the piece or place that each `P` stands for. */
export interface Phrase {
  outline: string;
  pieces: Piece[];
}

/** The words for each sign of an outline. `A` and `F` go into the piece that follows, and `_` is dropped. */
const VOCABULARY = {
  A: 'a army',
  F: 'f fleet',
  '-': '- to into m move moves attack attacks',
  H: 'h hold holds holding stand stands stay stays xxx',
  S: 's sup supp support supports supporting',
  C: 'c conv convoy convoys convoying convoyed',
  V: 'via by',
  R: 'r ret retreat retreats',
  B: 'b build builds',
  D: 'd disband disbands remove removes destroy otb',
  W: 'waive waives waived',
  _: 'an at in from the',
};

const SIGNS = new Map(
  Object.entries(VOCABULARY).flatMap(([sign, words]) => words.split(' ').map((word) => [word, sign])),
);

const LONGEST_NAME = 3;
const DASHES = /[\p{Pd}\u2212\u2190-\u21ff\u2794-\u27bf\u27f5-\u27ff=>]+/gu;
const COASTS = [
  /[(/[] ?([nsew])(?:c|\.c|orth|outh|ast|est)?(?: coast)?\b/g,
  /\b([nsew])(?:c|(?:orth|outh|ast|est)?[ -]coast)\b/g,
];

/** Lower-case words and dashes, with any way of writing a coast turned into one like `/nc`. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replace(DASHES, '-')
    .replace(/\b(spa|stp|bul)-?([nse]c)\b/g, '$1 $2')
    .replace(/\b(?:via|by) sea\b/, 'via');
  const marked = COASTS.reduce((result, coast) => result.replace(coast, ' /$1c '), plain);
  return marked.match(/\/[nsew]c\b|-|[^\s\-/()[\].,:*•!'"‘’“”]+/g) ?? [];
}

/** The longest name that starts at a word, and where it ends. It may have hyphens, but no word of the vocabulary. */
function nameAt(words: readonly string[], start: number): { typed: string[]; found: string[]; end: number } {
  const typed = words.slice(start, start + 1);
  let name = { typed: [...typed], found: provincesNamed(typed), end: start + 1 };
  for (let next = start + 1; typed.length < LONGEST_NAME; next++) {
    if (words[next] === '-') next++;
    const word = words[next];
    if (word === undefined || SIGNS.has(word)) break;
    typed.push(word);
    const found = provincesNamed(typed);
    if (found.length > 0) name = { typed: [...typed], found, end: next + 1 };
  }
  return name;
}

/** "English" is a nationality before a unit, but the Channel before a verb or at the end of an order. */
function isNationalityAt(words: readonly string[], index: number): boolean {
  const [word = '', next] = words.slice(index, index + 2);
  if (!isNationality(word)) return false;
  if (word !== 'english') return true;
  return (
    next !== undefined && nameAt(words, index).end === index + 1 && 'AF'.includes(SIGNS.get(next) ?? 'A')
  );
}

export function phraseOf(text: string): Phrase | Refusal<OrderRefusal> {
  const words = wordsOf(text);
  const pieces: Piece[] = [];
  let outline = '';
  let kind: UnitKind | null = null;
  for (let index = 0; index < words.length;) {
    const word = words[index] ?? '';
    const sign = isNationalityAt(words, index) ? '_' : SIGNS.get(word);
    if (sign) {
      if (sign === 'A' || sign === 'F') kind = sign;
      else if (sign !== '_') outline += sign;
      index++;
      continue;
    }
    const { typed, found, end } = nameAt(words, index);
    const [province, another] = found;
    if (!province) return { code: 'unknownName', detail: word };
    if (another) return { code: 'ambiguousName', detail: `${typed.join(' ')}:${found.join(' ')}` };
    const coast = words[end]?.startsWith('/') ? words[end] : '';
    // A coast that the province doesn't have is ignored (DATC 4.B.6).
    const at = berthsOf(province).find((berth) => berth === province + coast.toUpperCase()) ?? province;
    pieces.push({ kind, at });
    outline += 'P';
    kind = null;
    index = coast ? end + 1 : end;
  }
  // A letter left over belongs to no unit, so that the outline fits no order.
  return { outline: outline.replace(/-+/g, '-').replace(/^-/, '') + (kind ?? ''), pieces };
}
