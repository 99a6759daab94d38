import { describe, expect, it } from 'vitest';
import { DECKS, faceOf, SCALES } from './cards';
import { CATALOGUE } from './catalogue';
import { allows, lawNote, parseLaw, tailOf } from './law';
import { describeLaw, describeNote } from './text/en/laws';
import { hasDeadEnd, samplesOf } from './trial';

describe('a law', () => {
  it.each([
    // The law, the scale, the main line, cards that fit, and cards that don't.
    ['if odd then live else dead', 'plain', 'KS', '2H 2D', '2S 2C'],
    ['if odd then live else dead', 'faces-ten', 'KS', '2S', '2H'],
    ['higher', 'ace-high', 'KS', 'AH', 'KH 2S'],
    ['higher', 'plain', 'M!', 'N# S*', 'A! P! K!'],
    ['climb', 'plain', 'QS', 'KS AH 3D', 'QH 4S JS'],
    ['descend', 'plain', '2!', 'A! S! M!', '2@ K! 3!'],
    ['next-suit', 'plain', '5C', '5S', '5H 5C'],
    ['next-suit', 'plain', '5$', '5%', '5# 5^'],
    ['warm and sky', 'plain', '5$', '5& 5*', '5! 5# 5%'],
    ['cool or earth', 'plain', '5$', '5! 5# 5%', '5&'],
    ['prime and high', 'plain', '5S', 'JS KS', '7S 9S QS'],
    ['near', 'plain', '5S', '3S 7H 5D', '2S 8S'],
    ['far', 'plain', '5S', 'AS 9H', '2S 8S'],
    ['sum-triple', 'plain', '5S', 'AS 4H KD', '3S 5S'],
    ['fresh-suit', 'plain', '5S 6H', '2D 2C', '2S 2H'],
    ['echo-colour', 'plain', '5S 6H', '2C', '2D'],
    ['if third-card then court else pip', 'plain', '5S 6H ?1 7H', 'JS', '10S'],
    ['if rising then low else high', 'plain', '5S 6H', '7S', '8S'],
    ['suit-#', 'plain', '5! W', '2# W', '2$'],
  ])('"%s", %s, after %s', (source, scale, line, fits, misfits) => {
    const [law, tail] = [parseLaw(`auto ${source}`), tailOf(line.split(' '), scale)];
    const cards = `${fits} ${misfits}`.split(' ');
    expect(cards.filter((card) => allows(law, tail, faceOf(card, scale))).join(' ')).toBe(fits);
  });

  it.each([
    '',
    'auto',
    'odd',
    'auto constructor',
    'auto __proto__',
    'auto odd and',
    'auto odd xor even',
    'auto odd and even and low',
    'auto if higher then odd else even',
    'auto if odd then odd',
    'auto rising',
    'free auto odd',
    `auto odd${' '.repeat(10_000)}`,
  ])('is not read into a note that is something else (%#)', (note) => expect(parseLaw(note)).toBeUndefined());

  it("is put into words for its deck, while a free rule keeps its author's", () => {
    expect(describeNote('auto if live then odd else suit-H or even', 'standard')).toBe(
      'If the last card is red, play a card that is odd. Otherwise play a card that is one of the hearts, or else is even.',
    );
    expect(describeNote('auto live', 'eleusis')).toBe('Play a card that is red or green.');
    expect(describeNote('free <b>auto live</b>', 'standard')).toBe('<b>auto live</b>');
  });

  it('is known to have a dead end', () => {
    expect(hasDeadEnd(parseLaw('auto higher'), { deck: 'standard', scale: 'plain' })).toBe(true);
  });
});

describe('the catalogue', () => {
  it('has at least ten laws of each grade, whose notes read back and are all as long', () => {
    for (const grade of ['easy', 'medium', 'hard'])
      expect(CATALOGUE.filter((entry) => entry.grade === grade).length).toBeGreaterThanOrEqual(10);
    for (const { law } of CATALOGUE) expect(parseLaw(lawNote(law))).toEqual(law);
    expect(new Set(CATALOGUE.map(({ law }) => lawNote(law).length)).size).toBe(1);
  });

  it.each(DECKS)('has no dead end and no two laws alike, for the %s deck', (deck) => {
    const stuck = CATALOGUE.filter(({ law }) => SCALES.some((scale) => hasDeadEnd(law, { deck, scale })));
    expect(stuck.map(({ law }) => describeLaw(law, deck))).toEqual([]);

    const cards = samplesOf({ deck });
    const lines = cards.map((card, place) => [
      ...cards.slice(0, place % 3),
      cards[(place * 7) % cards.length],
      card,
    ]);
    const verdicts = CATALOGUE.map(({ law }) =>
      lines
        .map((line) => tailOf(line, 'plain'))
        .flatMap((tail) => cards.map((card) => +allows(law, tail, faceOf(card))))
        .join(''),
    );
    expect(new Set(verdicts).size).toBe(CATALOGUE.length);
  });
});
