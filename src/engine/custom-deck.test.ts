import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deckOf, isDeck, readDeck, type DeckField } from './custom-deck';
import { badOption, initialOptions, usableOptions, type OptionFields } from './options';

const field: DeckField = {
  kind: 'cards',
  initial: '',
  usual: ['one', 'two'],
  min: 2,
  max: 4,
  perPlayer: 1,
  length: 5,
  barred: ':',
  tidy: (line) => line.trim(),
  keyOf: (card) => card.toLowerCase(),
};

describe('a written deck', () => {
  it('is read from any line endings, without blanks, repeats or marks that turn the text', () => {
    expect(readDeck(field, ' Owl \r\n\r\nowl\rقمر\u202E\u2028\u200D\n🦊🦊🦊🦊🦊\n')).toEqual({
      cards: ['Owl', 'قمر', '🦊🦊🦊🦊🦊'],
      repeats: 1,
      faults: [],
    });
  });

  it('has each fault named, with its line', () => {
    expect(readDeck(field, 'a\n\nb:c\nlonger\nd\ne').faults).toEqual([
      { code: 'barredMark', line: 3, card: 'b:c', mark: ':' },
      { code: 'longCard', line: 4, card: 'longer', most: 5 },
      { code: 'manyCards', count: 5, limit: 4 },
    ]);
    expect(readDeck(field, 'a').faults).toEqual([{ code: 'fewCards', count: 1, limit: 2 }]);
    expect(readDeck({ ...field, length: 20_000 }, `a\n${'b'.repeat(20_000)}`).faults).toEqual([
      { code: 'longDeck', over: 2 },
    ]);
  });

  it('is a value only when tidy', () => {
    const values = ['', 'a\nb', 'a\nb\n', 'a\nb\nB', ' a\nb', 'a', 7];
    expect(values.filter((cards) => !badOption({ cards: field }, { cards }))).toEqual(['', 'a\nb']);
  });

  it('is a value whenever it was read without fault', () => {
    const roomy = { ...field, min: 1, max: 100, length: 100, barred: '' };
    const property = fc.property(fc.array(fc.string({ unit: 'binary' })), (lines) =>
      isDeck(roomy, deckOf(readDeck(roomy, deckOf(lines)).cards)),
    );
    fc.assert(property, { seed: 1 });
  });

  it('is no part of the initial options', () => {
    expect(initialOptions({ cards: field })).toEqual({});
  });
});

describe('options from another version', () => {
  const options: OptionFields = {
    wild: { kind: 'integer', initial: 1, min: 1, max: 9 },
    skip: { kind: 'integer', initial: 2, min: 1, max: 9 },
  };
  const rules = { options, clash: ({ wild, skip }) => (wild === skip ? 'skip' : undefined) };

  it.each([
    [{ wild: 5 }, { wild: 5, skip: 2 }, []],
    [{ wild: 10, skip: 3, gone: true }, { wild: 1, skip: 3 }, ['wild', 'gone']],
    [{ wild: 5, skip: 5 }, { wild: 5, skip: 2 }, ['skip']],
    [{ wild: 2, skip: 2 }, { wild: 1, skip: 2 }, ['wild']],
  ])('%j keep what is allowed', (stored, usable, refused) => {
    expect(usableOptions(rules, stored)).toEqual({ options: usable, refused });
  });
});
