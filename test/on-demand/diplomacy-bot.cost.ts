// Prints how Diplomacy's bots fare against each other, and what a season's orders cost them.
import { expect, test } from 'vitest';
import type { Level } from '../../src/engine/kit';
import { at, range, sum } from '../../src/engine/lists';
import { owesOrders } from '../../src/games/diplomacy/legal';
import { CENTRES_TO_WIN } from '../../src/games/diplomacy/position';
import { CENTRES, POWERS } from '../../src/games/diplomacy/provinces';
import { ordersFrom, playGame, viewOf } from '../games/diplomacy-bot';

const quantile = (values: number[], share: number): number =>
  at(
    values.toSorted((first, second) => first - second),
    Math.floor(share * (values.length - 1)),
  );

/** One bot against six of another level, taking each power in turn. */
function contest(
  level: Level,
  others: Level,
  games: number,
  lastYear: number,
): { centres: number; year: number }[] {
  return range(games).map((seed) => {
    const hero = at(POWERS, seed % POWERS.length);
    const { sizeOf, positions } = playGame((power) => (power === hero ? level : others), lastYear, seed);
    return { centres: sizeOf(hero), year: at(positions, positions.length - 1).phase.year };
  });
}

test('medium against random players', () => {
  const games = contest('medium', 'random', 140, 1920);
  const years = games.filter(({ centres }) => centres >= CENTRES_TO_WIN).map(({ year }) => year);
  console.log(
    `${years.length} solos in ${games.length}: median ${quantile(years, 0.5)}, last ${quantile(years, 1)}`,
  );
  expect(years.length).toBeGreaterThan(games.length / 2);
});

test.each([
  ['easy', 'random'],
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const)('%s against %s', (level, others) => {
  const centres = contest(level, others, 28, 1906).map((game) => game.centres);
  const mean = sum(centres) / centres.length;
  console.log(`${level} against ${others}: ${mean.toFixed(1)} centres after 1906`);
  expect(mean).toBeGreaterThan(CENTRES.length / POWERS.length);
});

test.each(['medium', 'hard'] as const)('the processor time of a season’s orders at %s', (level) => {
  const seasons = playGame(() => 'medium', 1910, 1).positions.filter(
    ({ phase }) => phase.kind === 'movement',
  );
  const times = seasons.flatMap((position) =>
    POWERS.filter((power) => owesOrders(position, power)).map((power) => {
      const before = process.cpuUsage();
      ordersFrom(viewOf(position, power), level, 1);
      const { user, system } = process.cpuUsage(before);
      return Math.round((user + system) / 1000);
    }),
  );
  console.log(
    `${level}, ${times.length} decisions: median ${quantile(times, 0.5)} ms, most ${quantile(times, 1)} ms`,
  );
  expect(seasons).toHaveLength(20);
});
