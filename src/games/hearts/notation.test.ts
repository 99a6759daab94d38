import { expect, test } from 'vitest';
import { notation } from './notation';

test.each([
  ['play QS', 'play QS'],
  ['  PLAY   qs ', 'play QS'],
  ['play q s', 'play QS'],
  ['play th', 'play 10H'],
  ['play Q♠\uFE0F', 'play QS'],
  ['pass 2C 10H QS', 'pass 2C 10H QS'],
  ['pass 2c, 10h, qs', 'pass 2C 10H QS'],
  ['pass 2c10hqs', 'pass 2C 10H QS'],
])('"%s" is read as %s', (typed, written) => {
  const parsed = notation.parse(typed);
  expect(parsed && 'move' in parsed && notation.format(parsed.move)).toBe(written);
});

test('a move holds the cards that were named', () => {
  expect(notation.parse('play 10d')).toEqual({ move: { type: 'play', card: '10D' } });
  expect(notation.parse('pass as 2c jh')).toEqual({ move: { type: 'pass', cards: ['AS', '2C', 'JH'] } });
});

test.each([
  ['play', 'playOne'],
  ['play 2C 3C', 'playOne'],
  ['play 1H', 'notACard'],
  ['play QX', 'notACard'],
  ['play Q', 'notACard'],
  ['pass', 'passThree'],
  ['pass 2C 3C', 'passThree'],
  ['pass 2C 3C 4C 5C', 'passThree'],
  ['pass 2C 3C 11C', 'notACard'],
])('"%s" is refused as %s', (typed, code) => {
  expect(notation.parse(typed)).toEqual({ refusal: { code } });
});

test.each(['', 'QS', 'bid 4', 'playing QS', 'end 50'])('"%s" is no move of Hearts', (typed) => {
  expect(notation.parse(typed)).toBeUndefined();
});

test.each([
  ['end 5', { target: 5 }],
  [' END  150 ', { target: 150 }],
  ['end50', { target: 50 }],
  ['end', undefined],
  ['end -5', undefined],
  ['end 2.5', undefined],
  ['end 5 6', undefined],
  ['end soon', undefined],
  ['start 5', undefined],
])('"!%s" sets %j', (typed, options) => {
  expect(notation.setting?.(typed)).toEqual(options);
});
