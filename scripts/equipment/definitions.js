import { createHash } from 'node:crypto';
import { mayOffend, officialWords, spellingWords } from './word-lists.js';
import { fitForTheTable, senses, WORDNET_PACKAGES } from './wordnet.js';

/** Without a limit, most of the words would be plants, animals, chemicals and diseases. */
const MOST_OF_A_TOPIC = 220;
/** A definition that has this many letters in a row from its word gives it away. */
const TELLING_RUN = 4;
const AFFIXED =
  /^(un|non|anti|over|under|semi|hyper|micro)|(ness|less|ful|ly|ing|ed|i[sz]e|ation|able|ity|ship)$/;

/**
 * @param {string} word
 * @param {string} meaning
 * @returns {boolean}
 */
function givesAway(word, meaning) {
  for (let start = 0; start + TELLING_RUN <= word.length; start++)
    if (meaning.includes(word.slice(start, start + TELLING_RUN))) return true;
  return false;
}

/**
 * Whether the word is a known one with a little added, or two known ones joined.
 * @param {string} word
 * @param {Set<string>} known
 * @returns {boolean}
 */
function isGuessable(word, known) {
  for (let cut = 3; cut <= word.length; cut++) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    const stem = cut >= 5 && (known.has(head) || known.has(`${head}e`));
    if (stem || (tail.length >= 3 && known.has(head) && known.has(tail))) return true;
  }
  return AFFIXED.test(word);
}

/** @returns {string} A line for each word: the word, a tab and its definition. */
function definitions() {
  const all = senses();
  const [official, known] = [new Set(officialWords()), new Set(spellingWords(50))];
  /** @type {Map<string, number>} */
  const meanings = new Map();
  for (const word of all.flatMap(({ words }) => words)) meanings.set(word, (meanings.get(word) ?? 0) + 1);

  /** @type {Map<number, { line: string, lot: string }[]>} */
  const topics = new Map();
  const used = new Set();
  for (const sense of all) {
    const meaning = sense.meaning.replace(/;.*/, '').trim();
    // Brackets, names and figures are a dictionary's habits, which no bluffer would think to copy.
    if (!/^[a-z][a-z ,'-]{17,89}$/.test(meaning) || /genus|relating to/.test(meaning)) continue;
    const word = sense.words.find(
      (each) =>
        /^[a-z]{4,13}$/.test(each) &&
        meanings.get(each) === 1 &&
        official.has(each) &&
        !mayOffend(each) &&
        !isGuessable(each, known) &&
        !known.has(each) &&
        !givesAway(each, meaning),
    );
    if (!word || used.has(meaning) || !fitForTheTable(sense)) continue;
    used.add(meaning);
    const lot = createHash('sha256').update(word).digest('hex');
    topics.set(sense.topic, [...(topics.get(sense.topic) ?? []), { line: `${word}\t${meaning}`, lot }]);
  }
  return [...topics.values()]
    .flatMap((entries) => entries.sort((a, b) => (a.lot < b.lot ? -1 : 1)).slice(0, MOST_OF_A_TOPIC))
    .map(({ line }) => line)
    .sort()
    .join('\n');
}

/** @type {import('../equipment-plugin.js').Recipe} */
export const recipe = { packages: WORDNET_PACKAGES, build: () => ({ packed: definitions() }) };
