// Prints what it costs to adjudicate a movement phase with all 34 units on the board.
import { expect, test } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { range, sum } from '../../src/engine/lists';
import { adjudicate } from '../../src/games/diplomacy/adjudicate';
import { PROVINCES, terrainOf } from '../../src/games/diplomacy/provinces';
import { livelyOrders, randomBoard } from '../diplomacy/boards';

const UNITS = 34;
const BOARDS = 200;
const REPEATS = 25;
const TARGET_MILLISECONDS = 1;

const ofTerrain = (terrain) => PROVINCES.filter((province) => terrainOf(province) === terrain);

/** The median, which leaves out pauses for whatever else the machine is doing. */
function millisecondsFor({ position, orders }) {
  const times = range(REPEATS).map(() => {
    // A new list of units, so that nothing worked out for the last call can be used again.
    const fresh = { ...position, units: [...position.units] };
    const start = performance.now();
    adjudicate(fresh, orders);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[Math.floor(REPEATS / 2)];
}

test.each([
  ['anywhere', () => PROVINCES],
  [
    'with a fleet in every sea',
    (random) => [...ofTerrain('sea'), ...random.shuffle(ofTerrain('coastal')).slice(0, 15)],
  ],
])('34 units %s', (name, provincesFor) => {
  const boards = range(BOARDS).map((seed) => {
    const random = seededChance(seed);
    const position = randomBoard(random, UNITS, provincesFor(random));
    return { position, orders: livelyOrders(position, random) };
  });
  const times = boards.map(millisecondsFor);
  const [mean, slowest] = [sum(times) / BOARDS, Math.max(...times)];
  console.log(`34 units ${name}: ${mean.toFixed(3)} ms on average, ${slowest.toFixed(3)} ms at worst`);
  expect(mean).toBeLessThan(TARGET_MILLISECONDS);
});
