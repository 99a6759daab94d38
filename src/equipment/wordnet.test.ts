import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { packed as packedDefinitions } from 'virtual:equipment/definitions';
import { packed as packedLinks } from 'virtual:equipment/word-links';
import { describe, expect, it } from 'vitest';
import { sum } from '../engine/lists';
import { commonWords } from './common-words';
import { definitions, DEFINITIONS_VERSION } from './definitions';
import { areLinked, LINKS_VERSION, linksBetween, linksOf, wellLinkedWords } from './word-links';

/** When the data changes, add a version. Never edit one: stored matches are pinned to it. */
const DIGESTS: Record<string, string> = {
  'definitions-1': 'c3b02a6f6b06e5e5',
  'links-1': 'ffe31e3e6806f4aa',
};

const digestOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

describe('the definitions', () => {
  it('are those of their version', () => {
    console.log(
      `${definitions.length} definitions take ${gzipSync(packedDefinitions).length} bytes gzipped.`,
    );
    expect(digestOf(packedDefinitions)).toBe(DIGESTS[DEFINITIONS_VERSION]);
  });

  it('are of at least 2,000 words, none of them common', () => {
    const common = new Set(commonWords());
    expect(new Set(definitions.map(({ word }) => word)).size).toBeGreaterThanOrEqual(2000);
    expect(definitions.filter(({ word }) => common.has(word))).toEqual([]);
  });

  it('are short and polite, and do not echo their words', () => {
    const unfit = definitions.filter(
      ({ word, meaning }) =>
        meaning.length > 90 || meaning.includes(word.slice(0, 4)) || /\b(sex|offensive|slur)/.test(meaning),
    );
    expect(unfit).toEqual([]);
  });
});

describe('the word links', () => {
  const words = wellLinkedWords(1);

  it('are those of their version', () => {
    const count = sum(words.map((word) => linksOf(word).length)) / 2;
    console.log(
      `${count} links of ${words.length} words take ${gzipSync(packedLinks).length} bytes gzipped.`,
    );
    expect(digestOf(packedLinks)).toBe(DIGESTS[LINKS_VERSION]);
  });

  it('join compounds and synonyms, both ways', () => {
    expect(linksBetween('wine', 'water')).toContain('bottle');
    expect([areLinked('buy', 'purchase'), areLinked('purchase', 'buy')]).toEqual([true, true]);
    expect(areLinked('car', 'pet')).toBe(false);
  });

  it('keep to polite, everyday words', () => {
    const everyday = new Set(commonWords('everyday'));
    expect(words.filter((word) => !everyday.has(word))).toEqual([]);
  });
});
