import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { search } from './search';

/** Searches among moves 0, 1, … and records the deals on which each was tried. Deals are numbered from 0. */
function run(moves: number, value: (move: number, deal: number) => number, effort = 1, sampleCost = 0) {
  const tried = range(moves).map((): number[] => []);
  let deals = 0;
  const record = (move: number, deal: number) => {
    tried[move].push(deal);
    return value(move, deal);
  };
  const chosen = search(
    { candidates: range(moves), sample: () => deals++, value: record, playouts: 4000, sampleCost },
    effort,
  );
  return { chosen, tried, deals, playouts: tried.flat().length };
}

const noise = (seed: number) => seededChance(seed).random(1000) / 1000;

test('finds the best move through noise', () => {
  const worths = [0, 0.1, 0.05, 0.16, 0.02, 0.1, 0];
  expect(run(7, (move, deal) => worths[move] + noise(deal * 7 + move)).chosen).toBe(3);
});

test('tries every move on the same deals, so that their luck cancels', () => {
  const { chosen, tried } = run(5, (move, deal) => 1000 * noise(deal) + (move === 2 ? 0.001 : 0));
  expect(chosen).toBe(2);
  for (const deals of tried) expect(deals).toEqual(range(deals.length));
});

test('drops a hopeless move early, and stops when one is left', () => {
  const close = run(3, (move, deal) => (move === 0 ? -5 : 0) + noise(deal * 3 + move));
  expect(close.tried[0].length).toBeLessThan(close.tried[1].length / 10);
  expect(run(3, (move) => move).playouts).toBeLessThan(100);
});

test('waits for a difference that few deals show', () => {
  expect(run(2, (move, deal) => (move === 1 && deal % 200 === 199 ? 1 : 0)).chosen).toBe(1);
});

test.each([1, 0.1, 0.01])(
  'keeps to its budget at an effort of %d, and gives a tie to the first',
  (effort) => {
    const { chosen, playouts, deals } = run(6, () => 0, effort, 2);
    expect(chosen).toBe(0);
    expect(playouts + 2 * deals).toBeLessThanOrEqual(4000 * effort);
    expect(playouts + 2 * deals).toBeGreaterThan(4000 * effort - 4);
  },
);

test('does no work for a forced move, or at no effort', () => {
  expect(run(1, () => 0)).toMatchObject({ chosen: 0, deals: 0 });
  expect(run(4, (move) => move, 0)).toMatchObject({ chosen: 0, deals: 0 });
});
