import { politeWords } from './word-lists.js';
import { senses, WORDNET_PACKAGES } from './wordnet.js';

/** Words and endings that join up with nearly anything or name nothing, and so make no link. */
const GLUE = new Set(
  'the and for out off not all any one into onto over with from that this away back down about around along upon through together ion null undefined'.split(
    ' ',
  ),
);
/** A longer list of synonyms is a loose one. */
const MOST_SYNONYMS = 7;

/**
 * The halves of a compound. One written solid counts only if its meaning names a half, so "carpet" does not.
 * @param {string} word
 * @param {string} meaning
 * @returns {string[][]}
 */
function halvesOf(word, meaning) {
  if (/[_-]/.test(word)) return [word.split(/[_-]/)];
  const named = meaning.split(/[^a-z]+/);
  const halves = [];
  for (let cut = 3; cut <= word.length - 3; cut++) halves.push([word.slice(0, cut), word.slice(cut)]);
  return halves.filter((pair) => pair.some((half) => named.includes(half)));
}

/** @returns {string} A line for each word: the word, then those later in the alphabet that it is linked to. */
function links() {
  const everyday = new Set(politeWords(20).filter((word) => word.length >= 3 && !GLUE.has(word)));
  /** @type {Map<string, Set<string>>} */
  const later = new Map();
  for (const { words, meaning, part } of senses().filter(({ polite }) => polite)) {
    const close = words.length <= MOST_SYNONYMS && part !== 'adv' ? words : [];
    const synonyms = close.flatMap((word, place) => close.slice(place + 1).map((other) => [word, other]));
    const compounds = part === 'noun' ? words.flatMap((word) => halvesOf(word, meaning)) : [];
    for (const pair of [...synonyms, ...compounds]) {
      if (pair.length !== 2 || !pair.every((word) => everyday.has(word))) continue;
      const [first = '', second = ''] = pair.sort();
      if (!second.startsWith(first.slice(0, 4)))
        later.set(first, (later.get(first) ?? new Set()).add(second));
    }
  }
  return [...later]
    .map(([word, others]) => [word, ...[...others].sort()].join(' '))
    .sort()
    .join('\n');
}

/** @type {import('../equipment-plugin.js').Recipe} */
export const recipe = { packages: WORDNET_PACKAGES, build: () => ({ packed: links() }) };
