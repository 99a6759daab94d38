import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import type { Round } from './shapes';

export function totalsOf(sheet: readonly Round[], seats: number): number[] {
  return range(seats).map((seat) => sum(sheet.map(({ points }) => at(points, seat))));
}

/** Those with the most points, of the players who have not left. */
export function leadersOf(totals: readonly number[], left: readonly Seat[]): Seat[] {
  const staying = range(totals.length).filter((seat) => !left.includes(seat));
  const most = Math.max(...staying.map((seat) => at(totals, seat)));
  return staying.filter((seat) => totals[seat] === most);
}
