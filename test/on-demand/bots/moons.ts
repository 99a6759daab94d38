// Counts the moons in the matches of Hearts that `bench:bots` plays, and in as many among medium bots alone.
import type { Level } from '../../../src/engine/kit';
import { simulate } from '../../../src/engine/simulate';
import { moonShooter } from '../../../src/games/hearts/scoring';
import type { View } from '../../../src/games/hearts/shapes';
import { loadKit } from '../../../src/games/load';
import { PUBLISHED_SEED, TABLES } from './tables';

export interface MoonCount {
  level: Level;
  own: number;
  rivals: number;
  hands: number;
  unfinished: number;
}

const kit = await loadKit('hearts');
const { seats, matches } = TABLES.hearts;

function countMoons(level: Level): MoonCount {
  const count = { level, own: 0, rivals: 0, hands: 0 };
  const { finished } = simulate(kit, {
    seats,
    matches,
    seed: PUBLISHED_SEED,
    bots: [level, 'medium'],
    onFinish(view, placeOf) {
      for (const points of (view as View).sheet) {
        const shooter = moonShooter(points);
        if (shooter !== undefined) count[placeOf(shooter) === 0 ? 'own' : 'rivals']++;
        count.hands++;
      }
    },
  });
  return { ...count, unfinished: matches - finished };
}

console.log(JSON.stringify([countMoons('hard'), countMoons('medium')]));
