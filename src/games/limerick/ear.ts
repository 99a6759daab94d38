import { sum } from '../../engine/lists';
import { tidyWord } from '../../equipment/words';

/** The usual syllables in each line, and the pairs of lines that should rhyme. */
const SYLLABLES = [8.5, 8.5, 5.5, 5.5, 8.5];
const RHYMES = [
  [0, 1],
  [0, 4],
  [2, 3],
] as const;

const wordsIn = (line: string): string[] => tidyWord(line).match(/[a-z']+/g) ?? [];
const sounded = (word: string): string => word.replace(/(?<=[aeiouy][^aeiouy]+)es?$/, '');
const syllablesIn = (line: string): number =>
  sum(wordsIn(line).map((word) => sounded(word).match(/[aeiouy]+/g)?.length ?? 1));

function rhyme(first = '', second = ''): boolean {
  const [one = '', other = ''] = [first, second].map((line) => wordsIn(line).at(-1));
  const ending = (word: string): string => /[aeiouy][^aeiouy]*$/.exec(sounded(word))?.[0] ?? word;
  return one !== other && ending(one) === ending(other);
}

/** How much five lines look like an English limerick, going by their spelling. It knows nothing of wit. */
export function merit(lines: string[]): number {
  const rhymes = RHYMES.filter(([first, second]) => rhyme(lines[first], lines[second])).length;
  const limps = lines.map((line, place) => Math.abs(syllablesIn(line) - (SYLLABLES[place] ?? 0)));
  return 3 * rhymes - sum(limps.map((limp) => Math.max(0, limp - 1.5)));
}
