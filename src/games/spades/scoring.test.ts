import { expect, test } from 'vitest';
import { endingByScore, mayBidBlind, scoreTeam, standingOf } from './scoring';

const result = ([first, second], [firstTook, secondTook]) => ({
  bids: [first, 2, second, 2],
  tricks: [firstTook, 13 - firstTook - secondTook, secondTook, 0],
});

test.each([
  [[6, 4], [7, 4], 9, 101],
  [[0, 4], [1, 3], 0, -60],
  [['blind', 5], [0, 4], 0, 150],
  [[0, 2], [0, 13], 9, -69],
  [[5, 4], [2, 7], 0, 90],
  [[5, 4], [4, 4], 9, -90],
  [[5, 5], [5, 4], 0, -200],
  [[13, 13], [6, 7], 0, -520],
  [[3, 2], [4, 3], 7, 52],
  [[3, 2], [4, 3], 18, -48],
  [[3, 2], [4, 3], 10, 52],
  [[0, 0], [0, 0], 0, 200],
  [[0, 0], [0, 3], 0, 3],
  [['blind', 'blind'], [1, 1], 0, -398],
])('bids %j taking %j, with %i sandbags before, score %i', (bids, tricks, sandbags, score) => {
  expect(scoreTeam(result(bids, tricks), 0, sandbags).total).toBe(score);
});

test('sandbags carry over from hand to hand, whatever the last digit of the score', () => {
  const hand = result([2, 2], [5, 5]);
  expect(standingOf([hand])).toMatchObject({ totals: [46, -40], sandbags: [6, 0] });
  expect(standingOf([hand, hand])).toMatchObject({ totals: [-8, -80], sandbags: [12, 0] });
  expect(standingOf([hand, hand, hand])).toMatchObject({ totals: [38, -120], sandbags: [18, 0] });
});

test.each([
  [[520, 520], null],
  [[499, 0], null],
  [[-400, -600], null],
  [[120, -380], { winner: 0, by: 'lead' }],
  [[-600, -100], { winner: 1, by: 'lead' }],
  [[500, 499], { winner: 0, by: 'score' }],
  [[510, 520], { winner: 1, by: 'score' }],
])('totals of %j end in %j', (totals, ending) => expect(endingByScore(totals, 500)).toEqual(ending));

test('Blind Nil needs a deficit of 200', () => {
  expect([mayBidBlind([-50, 150], 0), mayBidBlind([-49, 150], 0), mayBidBlind([-50, 150], 1)]).toEqual([
    true,
    false,
    false,
  ]);
});
