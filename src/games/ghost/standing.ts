// Who is still in, and what each may do about whom. The board and its words need these without the dictionary.
import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import type { State, View } from './shapes';

export const SHORTEST_WORD = 4;

export function survivors({ seats, removals }: State): Seat[] {
  const removed = new Set(removals.map(({ seat }) => seat));
  return range(seats).filter((seat) => !removed.has(seat));
}

/** Who owes a move: the defender while there is one. */
export function mover({ turn, defending, last }: State): Seat {
  return defending && last ? last.seat : turn;
}

/** The latecomers who joined after the viewer, and whose first turn has not begun. */
export function vetoable(view: View): Seat[] {
  const { viewer, starters, reached } = view;
  const alive = survivors(view);
  if (viewer === null || !alive.includes(viewer)) return [];
  return alive.filter((seat) => seat >= starters && seat > reached && seat > viewer);
}
