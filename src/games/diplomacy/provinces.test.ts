import { expect, test } from 'vitest';
import { openingPosition } from './position';
import { berthsOf, CENTRES, neighboursOf, PLACES, PROVINCES, terrainOf } from './provinces';

const bordersOf = (kind) => PLACES.flatMap((from) => neighboursOf(kind, from).map((to) => `${from} ${to}`));

test('there are 75 provinces: 14 inland, 42 coastal and 19 at sea', () => {
  const count = (terrain) => PROVINCES.filter((province) => terrainOf(province) === terrain).length;
  expect([PROVINCES.length, count('inland'), count('coastal'), count('sea')]).toEqual([75, 14, 42, 19]);
});

test('there are 34 centres, all on land, and 22 start with a unit', () => {
  expect(new Set(CENTRES).size).toBe(34);
  expect(CENTRES.filter((centre) => terrainOf(centre) === 'sea')).toEqual([]);
  expect(openingPosition().units).toHaveLength(22);
});

test.each([
  ['A', 111],
  ['F', 141],
])('%s has %i borders, each listed once from either side', (kind, borders) => {
  expect(bordersOf(kind)).toHaveLength(2 * borders);
  expect(new Set(bordersOf(kind)).size).toBe(2 * borders);
});

test('only Bulgaria, Spain and St Petersburg have two coasts', () => {
  expect(PROVINCES.map(berthsOf).filter((berths) => berths.length > 1)).toEqual([
    ['BUL/EC', 'BUL/SC'],
    ['SPA/NC', 'SPA/SC'],
    ['STP/NC', 'STP/SC'],
  ]);
});
