import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { FREE_HINTS, type Common, type Result } from './shapes';

export const GOING_OUT_BONUS = 4;
export const HINT_COST = 2;
export const ERROR_COST = 20;

/** Section 6, less what Deus pays for extra hints. */
export function scoreRound(
  { deus, prophet, plays, hints }: Pick<Common, 'deus' | 'prophet' | 'plays' | 'hints'>,
  handSizes: number[],
): number[] {
  const highCount = Math.max(...handSizes);
  const prophesied = plays.slice(prophet?.since ?? plays.length);
  const points = handSizes.map((size, seat) => {
    if (seat === deus) return 0;
    const bonus = seat === prophet?.seat ? sum(prophesied.map(({ right }) => (right ? 1 : 2))) : 0;
    return highCount - size + (size === 0 ? GOING_OUT_BONUS : 0) + bonus;
  });
  const ceiling = prophet ? 2 * sum(prophesied.map(({ laid }) => laid.length)) : Infinity;
  points[deus] = Math.min(Math.max(...points), ceiling) - HINT_COST * Math.max(0, hints.length - FREE_HINTS);
  return points;
}

export function totalsOf(sheet: readonly Result[], seats: number): number[] {
  return range(seats).map((seat) => sum(sheet.map(({ points }) => at(points, seat))));
}

export function leadersOf(totals: number[]): Seat[] {
  return range(totals.length).filter((seat) => totals[seat] === Math.max(...totals));
}

/** Section 7's prize for each final place: two points for every other player who did not finish higher. */
export function prizesFor(totals: number[]): number[] {
  return totals.map((total) => {
    const above = totals.filter((other) => other > total).length;
    const last = above > 0 && total === Math.min(...totals);
    return last ? 0 : 2 * (totals.length - 1 - above);
  });
}
