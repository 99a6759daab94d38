import type { Seat } from '../../engine/game';
import type { BySeat, State } from './shapes';

export interface Sifting {
  /** The middles that were shared, in the order in which they were struck out. */
  struck: number[];
  mediocre: number | null;
  /** Whose number that is. */
  seat: Seat | null;
}

/** Steps 1 to 5 of the rule: the middle number, or the lower of two, striking out any middle that is shared. */
export function sift(numbers: BySeat): Sifting {
  const line = numbers.filter((number) => number !== null).sort((first, second) => first - second);
  const struck: number[] = [];
  for (;;) {
    const middle = line[Math.ceil(line.length / 2) - 1];
    if (middle === undefined) return { struck, mediocre: null, seat: null };
    const first = line.indexOf(middle);
    const count = line.lastIndexOf(middle) - first + 1;
    if (count === 1) return { struck, mediocre: middle, seat: numbers.indexOf(middle) };
    struck.push(middle);
    line.splice(first, count);
  }
}

/** The scores that count: those of the players who are still in the game. */
export function liveScores({ scores, playing }: State): BySeat {
  return scores.map((score, seat) => (playing.includes(seat) ? score : null));
}

export function pointsScored(state: State): number {
  return liveScores(state).reduce<number>((total, score) => total + (score ?? 0), 0);
}

/** The scores are sifted once they add up to this. */
export const pointsNeeded = ({ playing }: State): number => 2 * playing.length;

/** In the account of a sifting, a longer list of struck numbers is only counted. */
export const MOST_NAMED = 4;
