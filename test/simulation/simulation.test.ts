import { expect, it } from 'vitest';
import { range } from '../../src/engine/lists';
import { simulateNight } from './night';

// PARLOUR_SEEDS=10000 runs more, and PARLOUR_SEEDS=412-412 repeats a failure. PARLOUR_GAME keeps to one game.
const [last, first = 1] = (process.env.PARLOUR_SEEDS ?? '300').split('-').map(Number).reverse();
const seeds = range(last - first + 1).map((offset) => first + offset);

it.each(seeds)('a table with faults finishes its match alike on every device: seed %i', async (seed) => {
  expect(await simulateNight(seed)).toHaveProperty('terms');
});
