// The rules of thumb. A point can be the last thing that a player wants, so a number is judged by who would take it.
import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { range, sum } from '../../engine/lists';
import { type Odds, oddsFrom } from '../../equipment/search/odds';
import type { Prospects } from './prospects';
import type { BySeat, View } from './shapes';
import { liveScores, sift } from './sifting';

/** At a large table only this many numbers are weighed, beside the two ends of the range. */
const MOST_WEIGHED = 10;
/** What the average player has when the scores are sifted. */
const MIDDLING_SCORE = 2;

export const numbersUpTo = (highest: number): number[] => range(highest).map((below) => below + 1);

export function numbersWeighed({ highest }: View): number[] {
  const spread = Math.floor(Math.max(0, highest - MOST_WEIGHED) / 2);
  return [...new Set([1, ...numbersUpTo(highest).slice(spread, spread + MOST_WEIGHED), highest])];
}

/** A beginner's odds on each number: towards the middle until they have a middling score, and then away from it. */
export function steering(score: number, highest: number): Odds {
  return oddsFrom(
    numbersUpTo(highest).map((number) => {
      const fromEnd = Math.min(number, highest + 1 - number);
      return score < MIDDLING_SCORE ? fromEnd : highest / 2 + 1 - fromEnd;
    }),
  );
}

/** A player picks near one of their recent numbers half the time, and otherwise anything. */
export function guessPicks(view: View, random: Random): BySeat {
  const { recent, highest } = view;
  return liveScores(view).map((score, seat) => {
    if (score === null) return null;
    const habit = recent.length > 0 && random.random(2) === 0 ? random.pick(recent).picks[seat] : null;
    return habit ? Math.min(highest, Math.max(1, habit + random.random(3) - 1)) : 1 + random.random(highest);
  });
}

/** How each number does for the seat against the guesses, from 0 for the worst to 1 for the best. */
export function meritsOf(numbers: number[], seat: Seat, guesses: BySeat[], prospects: Prospects): number[] {
  const worths = numbers.map((number) =>
    sum(guesses.map((picks) => prospects(seat, sift(picks.with(seat, number)).seat))),
  );
  const [worst, best] = [Math.min(...worths), Math.max(...worths)];
  return worths.map((worth) => (best > worst ? (worth - worst) / (best - worst) : 1));
}
