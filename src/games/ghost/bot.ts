// A bot thinks with the common words alone, so a rare word can beat it, as it would a person.
import type { Random } from '../../engine/chance';
import type { Bot } from '../../engine/kit';
import { commonWords } from '../../equipment/common-words';
import { dictionary } from '../../equipment/dictionary';
import { extended, rules } from './rules';
import type { Ghost, Move, View } from './shapes';
import { solve } from './solver';
import { SHORTEST_WORD, survivors } from './standing';

/** A medium bot looks ahead only when no more words than this are in reach. */
const MOST_TO_SOLVE = 400;
const OPENINGS = Array.from('abcdefghilmnoprstuvw');
const BLUFFS = Array.from('aeilnorstu');

/** Each way to add one letter that stays within one of the words, with the words that it leaves. */
function continuations(letters: string, words: readonly string[]): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const word of words) {
    for (let start = word.indexOf(letters); start >= 0; start = word.indexOf(letters, start + 1)) {
      const end = start + letters.length;
      for (const longer of [word.slice(Math.max(0, start - 1), end), word.slice(start, end + 1)]) {
        if (longer === letters) continue;
        const left = found.get(longer) ?? [];
        if (left.at(-1) !== word) left.push(word);
        found.set(longer, left);
      }
    }
  }
  return found;
}

/** Who gets stuck if everyone plays well, as the number of places after the player to move. */
function stuckPlace(letters: string, words: string[], players: number, known: Map<string, number>): number {
  let place = known.get(letters);
  if (place !== undefined) return place;
  place = 0;
  for (const [longer, left] of continuations(letters, words)) {
    if (longer.length >= SHORTEST_WORD && left.includes(longer)) continue;
    place = (stuckPlace(longer, left, players, known) + 1) % players;
    if (place !== 0) break;
  }
  known.set(letters, place);
  return place;
}

/** The one use of the whole dictionary: a bot must not spell something rude by accident. */
function isSafe(letters: string): boolean {
  return letters.length < SHORTEST_WORD || !dictionary.has(letters);
}

function moveTo(letters: string, longer: string): Move {
  return longer.startsWith(letters)
    ? { type: 'add', end: 'after', letter: longer.slice(-1) }
    : { type: 'add', end: 'before', letter: longer.slice(0, 1) };
}

/** With every honest letter finishing a word, a likely-looking one may pass unchallenged. */
function bluff(letters: string, random: Random): Move {
  const tries = BLUFFS.map((letter) => extended(letters, random.pick(['before', 'after']), letter));
  const longer = random.shuffle(tries).find(isSafe);
  return longer ? moveTo(letters, longer) : { type: 'protest', grounds: 'impossible' };
}

function nextLetters(view: View, words: string[], looksAhead: boolean, random: Random): string | undefined {
  const safe = random.shuffle([...continuations(view.letters, words)]).filter(([longer]) => isSafe(longer));
  const [players, known] = [survivors(view).length, new Map<string, number>()];
  const trapsAnother = ([longer, left]: [string, string[]]): boolean =>
    left.length <= MOST_TO_SOLVE && stuckPlace(longer, left, players, known) !== players - 1;
  return ((looksAhead ? safe.find(trapsAnother) : undefined) ?? safe[0])?.[0];
}

export const bot: Bot<Ghost> = (view, level, random, _notes, effort) => {
  const { letters, defending } = view;
  if (level === 'random' && !defending) return random.pick(rules.choices(view));
  const solved = (): string | undefined =>
    solve({ letters, players: survivors(view).length, isSafe }, random, effort);
  if (!letters)
    return { type: 'start', letter: (level === 'hard' ? solved() : undefined) ?? random.pick(OPENINGS) };

  // An easy bot plans with fewer words, but still recognises the others.
  const wordsIn = (known: readonly string[]): string[] => known.filter((word) => word.includes(letters));
  const everyday = level === 'easy' ? wordsIn(commonWords('everyday')) : [];
  const words = everyday.length > 0 ? everyday : wordsIn(commonWords());
  if (defending) return words.length > 0 ? { type: 'defend', word: random.pick(words) } : { type: 'concede' };
  if (letters.length >= SHORTEST_WORD && words.includes(letters)) return { type: 'protest', grounds: 'word' };
  if (words.length === 0) return { type: 'protest', grounds: 'impossible' };

  const longer = level === 'hard' ? solved() : nextLetters(view, words, level !== 'easy', random);
  return longer ? moveTo(letters, longer) : bluff(letters, random);
};
