import { expect, test } from 'vitest';
import { gapsBetween } from '../scripts/catalogue-plugin.js';
import { LANGUAGES } from '../src/engine/languages';

const original = { title: 'Rules', count: (n) => `${n}`, none: '', rules: { paragraphs: ['One', 'Two'] } };

test.each([
  ['a whole translation', {}, []],
  ['a missing message', { title: undefined }, ['.title']],
  ['an empty message', { title: '' }, ['.title']],
  ['words in place of a template', { count: 'viele' }, ['.count']],
  ['a missing paragraph', { rules: { paragraphs: ['Eins'] } }, ['.rules.paragraphs.1']],
])('the build’s check on %s', (_, changes, gaps) => {
  expect(gapsBetween(original, { ...original, ...changes }, '')).toEqual(gaps);
});

const catalogues = import.meta.glob('../src/**/text/*/*.ts', { eager: true });

/** Leaves out notation, which is the same in every language, and what is short enough to be a name. */
function sentencesIn(value: unknown): string[] {
  if (typeof value === 'string') return value.split(' ').length > 6 && /\b[a-z]/.test(value) ? [value] : [];
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, part]) => (key === 'example' ? [] : sentencesIn(part)));
}

test.each(LANGUAGES.slice(1))('no sentence in "%s" was left in English', (language) => {
  const inLanguage = (code: string) =>
    Object.entries(catalogues).flatMap(([path, exports]) =>
      path.includes(`/text/${code}/`) ? sentencesIn(exports) : [],
    );
  const english = new Set(inLanguage('en'));
  expect(english.size).toBeGreaterThan(500);
  expect(inLanguage(language).filter((sentence) => english.has(sentence))).toEqual([]);
});
