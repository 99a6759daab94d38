import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import type { Pick as SeatPick, Round, View } from './shapes';

export const MOST_ROUNDS = 100;

type Seating = Pick<View, 'ring' | 'out' | 'joining'>;

/** Whether a seat picks in this round. One that left and came straight back waits for the next. */
export function isPlaying({ ring, out, joining }: Seating, seat: Seat): boolean {
  return ring.includes(seat) && !out.includes(seat) && !joining.includes(seat);
}

export function playingSeats({ ring, out, joining }: Seating): Seat[] {
  return ring.filter((seat) => !out.includes(seat) && !joining.includes(seat));
}

/** The lowest pick open to a seat in the ring: its own number, or n for number 0. */
export function lowestPick({ ring }: Seating, seat: Seat): number {
  return ring.indexOf(seat) || ring.length;
}

/** A seat's lowest few legal picks. */
export function lowestPicks(seating: Seating, seat: Seat, count: number): number[] {
  const lowest = lowestPick(seating, seat);
  return range(count).map((lap) => lowest + lap * seating.ring.length);
}

/** Lowest first. No two are ever equal, since each player's have a remainder of their own. */
export function inOrder(picks: readonly (number | null)[]): SeatPick[] {
  return picks
    .flatMap((number, seat) => (number === null ? [] : { seat, number }))
    .sort((first, second) => first.number - second.number);
}

/** What the lowest pick scores: 2n + k − l, or 2n if it was the only one. */
export function gainOf({ players, lowest, next }: Round): number {
  if (!lowest) return 0;
  return 2 * players - (next ? next.number - lowest.number : 0);
}

/** A score must be more than this to win. */
export const targetOf = ({ ring }: Seating): number => 5 * ring.length;

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** The arithmetic behind a round's score. Empty if nobody picked. */
export function sumOf(round: Round): string {
  const { players, lowest, next } = round;
  if (!lowest) return '';
  const gap = next ? ` + ${lowest.number} − ${next.number}` : '';
  return `2 × ${players}${gap} = ${signed(gainOf(round))}`;
}
