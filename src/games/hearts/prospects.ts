import type { Seat } from '../../engine/game';
import { at, sum } from '../../engine/lists';
import { ALL_POINTS, winnerOf } from './scoring';

/** What a hand adds to the highest score, on average, and how far luck moves a score in one hand. */
const PACE = 8;
const SPREAD = 6;
/** The worth of a point for its own sake, which keeps play sensible in a match that is as good as over. */
const POINT = 0.001;

/** The chance, roughly, that a seat wins the match from these totals. */
function winChance(totals: readonly number[], target: number, seat: Seat): number {
  const winner = winnerOf(totals, target);
  if (winner !== null) return winner === seat ? 1 : 0;
  const handsLeft = Math.max(0, target - Math.max(...totals)) / PACE + 0.6;
  const own = at(totals, seat);
  return 1 / sum(totals.map((total) => Math.exp((own - total) / (SPREAD * Math.sqrt(handsLeft)))));
}

/** Gives a function that values the points that each seat takes in this hand, by what they do for the match. */
export function prospects(
  totals: readonly number[],
  target: number,
  me: Seat,
): (taken: readonly number[]) => number {
  const values = new Map<number, number>();
  return (taken) => {
    const key = taken.reduce((digits, points) => digits * (ALL_POINTS + 1) + points, 0);
    let value = values.get(key);
    if (value === undefined) {
      const scores = taken.includes(ALL_POINTS) ? taken.map((points) => ALL_POINTS - points) : taken;
      const after = totals.map((total, seat) => total + at(scores, seat));
      const chance = winChance(after, target, me);
      // Nothing beats winning now, whatever it costs in points.
      value = chance === 1 ? chance : chance - POINT * at(scores, me);
      values.set(key, value);
    }
    return value;
  };
}
