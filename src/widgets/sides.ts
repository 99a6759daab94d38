import type { Seat, Viewer } from '../engine/game';
import { at } from '../engine/lists';

/** Clockwise, so that the next player is on the viewer's left. */
export const SIDES = ['bottom', 'left', 'top', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** The way from the middle of the table to each side. */
export const TOWARDS: Record<Side, { x: number; y: number }> = {
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
};

/** Where a seat appears at a table of four. A watcher looks over the shoulder of seat 0. */
export function sideOf(seat: Seat, viewer: Viewer): Side {
  return at(SIDES, (seat - (viewer ?? 0) + SIDES.length) % SIDES.length);
}
