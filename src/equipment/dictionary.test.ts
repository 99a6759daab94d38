import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { common, everyday } from 'virtual:equipment/common-words';
import { official } from 'virtual:equipment/official-words';
import { describe, expect, it } from 'vitest';
import { pack } from '../../scripts/equipment/word-lists.js';
import { commonWords } from './common-words';
import { dictionary, DICTIONARY_VERSION, LONGEST_WORD } from './dictionary';
import { WordList } from './word-list';

/** When the words change, add a version. Never edit one: stored matches are pinned to it. */
const DIGESTS: Record<string, string> = { 'dictionary-1': 'b6332aec48b7ce5a' };

const words = dictionary.all();
const known = new Set(words);

describe('the official dictionary', () => {
  it('has the words of its version', () => {
    const digest = createHash('sha256').update(words.join(' ')).digest('hex').slice(0, 16);
    expect(digest).toBe(DIGESTS[DICTIONARY_VERSION]);
    expect(words.reduce((most, { length }) => Math.max(most, length), 0)).toBe(LONGEST_WORD);
  });

  it('has all of word-list, and the ordinary words that it lacks', () => {
    const source = readFileSync('node_modules/word-list/words.txt', 'utf8').split('\n');
    expect(source.filter((word) => !known.has(word))).toEqual([]);
    for (const word of ['knob', 'pawn', 'colour', 'color', 'fiancee'])
      expect(dictionary.has(word)).toBe(true);
  });

  it('finds words wherever they stand in a block, and nothing that is only near one', () => {
    const sample = [...words.filter((_, index) => index % 127 === 0), ...words.slice(-1)];
    const near = sample.flatMap((word) => [word, word.slice(0, -1), `${word}s`]);
    expect(near.filter((word) => dictionary.has(word) !== known.has(word))).toEqual([]);
    for (const text of ['', ' ', 'Knob', 'cat0s', 'zzzzzz', '🙂']) expect(dictionary.has(text)).toBe(false);
  });

  it('searches in short stretches', async () => {
    let [stretch, longest] = [0, 0];
    const fits = (word: string) => {
      longest = Math.max(longest, ++stretch);
      return word.includes('uperso');
    };
    const found = await dictionary.search(fits, async () => void (stretch = 0));
    expect(found).toContain('supersonic');
    expect(found).toEqual(words.filter((word) => word.includes('uperso')));
    expect(longest).toBeLessThan(5000);
  });

  it('takes at most 450 kB gzipped, with the common words', () => {
    const size = gzipSync(official).length + gzipSync(common + everyday).length;
    console.log(`${words.length} words, ${commonWords().length} of them common, take ${size} bytes gzipped.`);
    expect(size).toBeLessThanOrEqual(450_000);
  });
});

describe('the common words', () => {
  it('are official, and include the everyday ones', () => {
    const wider = new Set(commonWords());
    expect(commonWords().filter((word) => !known.has(word))).toEqual([]);
    expect(commonWords('everyday').filter((word) => !wider.has(word))).toEqual([]);
    expect(commonWords('everyday')).toContain('house');
  });

  it.each(['aalii', 'bitch', 'moron', 'morons', 'molested'])(
    'leave out %s, which a player may use',
    (word) => {
      expect(dictionary.has(word)).toBe(true);
      expect(commonWords()).not.toContain(word);
    },
  );
});

it('packs a list as it is documented', () => {
  expect(pack(['cave', 'cat', 'cats', 'cat'])).toBe('cat0s2ve');
  expect(new WordList('cat0s2ve dog').all()).toEqual(['cat', 'cats', 'cave', 'dog']);
});
