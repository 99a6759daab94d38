import { expect, test } from 'vitest';
import { fanOut, stepThrough } from './fan';

test.each([
  [13, 528, 1, 13],
  [13, 527, 2, 7],
  [13, 264, 2, 7],
  [13, 263, 3, 5],
  [7, 264, 1, 7],
  [0, 264, 1, 0],
])('%i cards with %i px to spare take %i rows of %i', (count, spare, rows, columns) => {
  expect(fanOut(count, spare)).toMatchObject({ rows, columns });
});

test('each row is centred', () => {
  expect(fanOut(5, 88).places.map(({ offset }) => offset)).toEqual([-1, 0, 1, -0.5, 0.5]);
});

test.each([
  [0, 'ArrowLeft', 12],
  [12, 'ArrowRight', 0],
  [6, 'ArrowDown', 12],
  [8, 'ArrowDown', 8],
  [8, 'ArrowUp', 1],
  [3, 'ArrowUp', 3],
  [5, 'Home', 0],
  [5, 'End', 12],
  [5, 'Enter', undefined],
])('in two rows, from card %i, %s leads to %s', (index, key, next) => {
  expect(stepThrough(fanOut(13, 264), index, key)).toBe(next);
});
