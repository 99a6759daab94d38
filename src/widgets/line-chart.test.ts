import { expect, test } from 'vitest';
import { spread, ticksFor } from './line-chart';

test('ticks are round, and take in zero and every value', () => {
  expect(ticksFor([3, 4])).toEqual([0, 1, 2, 3, 4]);
  expect(ticksFor([3, 18])).toEqual([0, 5, 10, 15, 20]);
  expect(ticksFor([-130, 240])).toEqual([-200, -100, 0, 100, 200, 300]);
  expect(ticksFor([-4, -2])).toEqual([-4, -3, -2, -1, 0]);
  expect(ticksFor([])).toEqual([0, 1]);
});

test('labels that would overlap part evenly, and the others stay', () => {
  expect(spread([50, 10, 50], 10, 0, 100)).toEqual([45, 10, 55]);
});

test('labels keep within the chart', () => {
  expect(spread([100, 100, 95, 0], 10, 5, 100)).toEqual([90, 100, 80, 5]);
});
