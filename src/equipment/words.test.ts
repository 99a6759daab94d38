import { expect, it } from 'vitest';
import { lengthOf, tidyLine, tidyPassage, tidyWord } from './words';

it.each([
  ['  It’s   “fine”\u00a0\n', 'It\'s "fine"'],
  ['zero\u200bwidth\u0000', 'zerowidth'],
  ['cafe\u0301', 'café'],
  ['<b>👩‍👩‍👧</b> שלום', '<b>👩‍👩‍👧</b> שלום'],
])('tidies the line %j', (typed, tidy) => {
  expect(tidyLine(typed)).toBe(tidy);
});

it('keeps the lines of a passage', () => {
  expect(tidyPassage('\n One  \r\ntwo\n \n\n\nthree\n')).toBe('One\ntwo\n\nthree');
});

it.each([
  [' Speed ', 'speed'],
  ['“Café.” ', 'cafe'],
  ['ＳＰＥＥＤ', 'speed'],
  ['Peter  O’Toole', "peter o'toole"],
  ['Day–Lewis', 'day-lewis'],
  ['한글', '한글'],
])('tidies the word %j', (typed, tidy) => {
  expect(tidyWord(typed)).toBe(tidy);
});

it('counts a character outside the basic plane once', () => {
  expect(lengthOf('a🙂')).toBe(2);
});
