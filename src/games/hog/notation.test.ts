import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { Play } from '../../engine/play';
import { notation } from './notation';
import { rules } from './rules';
import type { Hog, View } from './shapes';

const play = new Play<Hog>(rules, 5, { target: 60 });
play.begin(seededChance(1));

const names = ['Ann', 'Ben', 'Ben Two', '7', 'Cai'];
const trading: View = {
  ...play.view(0),
  hand: ['apple', 'apple', 'corn', 'corn', 'corn', 'corn', 'corn', 'plum', 'plum'],
  offers: [null, { id: 4, count: 3 }, { id: 5, count: 3 }, { id: 6, count: 2 }, null],
  away: [3],
};

function chat(text: string, view = trading) {
  const wish = notation.chat?.(text, { view, names });
  if (wish && 'move' in wish) return notation.format(wish.move);
  return wish && 'refusal' in wish ? wish.refusal.code : wish;
}

test.each([
  ['/b 345', 'offer 3 corn'],
  ['/B  9, 8', 'offer 2 plum'],
  ['/b357', 'offer 3 corn'],
  ['/b 345 ben', 'accept 4 with 3 corn'],
  ['/b 3 4 5 @Ben  two', 'accept 5 with 3 corn'],
  ['/b 12 7', 'accept 6 with 2 apple'],
  ['/b 345 7', 'take 3 with 3 corn'],
  ['hog', 'hog'],
  [' HOG!! ', 'hog'],
])('"%s" is %s', (typed, move) => expect(chat(typed)).toBe(move));

test.each([
  ['/b', 'cardNumbers'],
  ['/b 33', 'cardNumbers'],
  ['/b 0', 'cardNumbers'],
  ['/b 34567', 'cardNumbers'],
  ['/b 23', 'mixedCards'],
  ['/b 345 Ann', 'ownOffer'],
  ['/b 345 ca', 'noOffer'],
  ['/b 345 Be', 'unknownTrader'],
  ['/b 345 Zed', 'unknownTrader'],
])('"%s" is refused with %s', (typed, code) => expect(chat(typed)).toBe(code));

test('talk stays talk', () => {
  for (const line of ['what a hog', 'hog?', 'hogs', 'b 345', 'wait', '/bye'])
    expect(chat(line)).toBeUndefined();
  expect(chat('hog', play.view(null))).toBeUndefined();
  expect(chat('hog', { ...trading, phase: 'scored' })).toBeUndefined();
});

test.each(['offer 5 corn', 'offer 0 corn', 'offer 2 bananas', 'accept 2 corn', 'take 9 with 1 corn'])(
  '"%s" is no trade',
  (typed) => expect(notation.parse(typed)).toEqual({ refusal: { code: 'badTrade' } }),
);
