import { expect, it } from 'vitest';
import { range } from '../../engine/lists';
import { endingAt, stepsOf } from './score-lines';

it('starts from nought, and keeps every change of a short match', () => {
  expect(stepsOf([[1], [3]])).toEqual([
    { change: 0, scores: [] },
    { change: 1, scores: [1] },
    { change: 2, scores: [3] },
  ]);
  expect(stepsOf([])).toEqual([{ change: 0, scores: [] }]);
});

it('thins a long match, and keeps its end', () => {
  const steps = stepsOf(range(1001).map((index) => [index + 1]));
  expect(new Set(steps.map(({ change }) => change)).size).toBe(61);
  expect(steps.at(-1)).toEqual({ change: 1001, scores: [1001] });
});

it('adds the present scores only if the replay has not reached them', () => {
  expect(endingAt([], [0, 0])).toEqual([]);
  expect(endingAt([[2]], [2, 0])).toEqual([[2]]);
  expect(endingAt([[2]], [5])).toEqual([[2], [5]]);
});
