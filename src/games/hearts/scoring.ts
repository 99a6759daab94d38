import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { suitOf, type Card } from '../../equipment/cards';
import { SEATS } from './shapes';

export const QUEEN: Card = 'QS';
export const QUEEN_POINTS = 13;
export const ALL_POINTS = 26;

export const isHeart = (card: Card): boolean => suitOf(card) === 'H';
export const isPenalty = (card: Card): boolean => card === QUEEN || isHeart(card);

export function pointsIn(cards: readonly Card[]): number {
  return cards.filter(isHeart).length + (cards.includes(QUEEN) ? QUEEN_POINTS : 0);
}

/** What a hand adds to each score. Whoever took all 26 points has shot the moon, and the others get them. */
export function scoreHand(taken: readonly Card[][]): number[] {
  const points = taken.map(pointsIn);
  return points.includes(ALL_POINTS) ? points.map((own) => ALL_POINTS - own) : points;
}

/** Who shot the moon in the hand that was scored so, if anyone did. */
export function moonShooter(points: readonly number[]): Seat | undefined {
  return sum(points) > ALL_POINTS ? points.indexOf(0) : undefined;
}

export function totalsOf(sheet: readonly number[][]): number[] {
  return range(SEATS).map((seat) => sum(sheet.map((points) => at(points, seat))));
}

export function lowestSeats(totals: readonly number[]): Seat[] {
  const lowest = Math.min(...totals);
  return range(SEATS).filter((seat) => totals[seat] === lowest);
}

/** The game ends once someone has reached the target, provided that one player alone is lowest. */
export function winnerOf(totals: readonly number[], target: number): Seat | null {
  const lowest = lowestSeats(totals);
  return Math.max(...totals) >= target && lowest.length === 1 ? at(lowest, 0) : null;
}
