// The rulebook's definitions: No Man's Land, outside edge, groups, and being surrounded.
import type { Seat } from '../../engine/game';
import type { Field, Tile } from './field';
import { ALL_PIECES } from './limits';

export interface Group {
  seat: Seat;
  tiles: Tile[];
  /** Units of outside edge. With none, the group is surrounded. */
  edges: number;
}

/**
 * Says whether a square is empty and has a way out, from side to side. An empty square that has none is
 * No Man's Land.
 */
export function outsideOf(field: Field): (index: number) => boolean {
  const { owners } = field;
  const { width } = field.area;
  const { left, right, top, bottom } = field.span(1);
  // Whatever lies beyond the pieces is outside, so only the squares among them need be flooded.
  const shut = new Uint8Array(owners.length);
  const reached: number[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const index = row * width + column;
      const onBorder = row === top || row === bottom || column === left || column === right;
      if (onBorder && !owners[index]) reached.push(index);
      else shut[index] = 1;
    }
  }
  function enter(index: number): void {
    if (shut[index] === 0 || owners[index]) return;
    shut[index] = 0;
    reached.push(index);
  }
  for (let index = reached.pop(); index !== undefined; index = reached.pop()) {
    enter(index - 1);
    enter(index + 1);
    enter(index - width);
    enter(index + width);
  }
  return (index) => shut[index] === 0;
}

export function hasOutsideEdge(field: Field, { spot }: Tile, isOutside = outsideOf(field)): boolean {
  return field.rim(spot).some((step) => isOutside(field.elbowOf(spot) + step));
}

/** A group is one player's pieces that touch, along edges, directly or through each other. */
export function groupsIn(field: Field): Group[] {
  const isOutside = outsideOf(field);
  const grouped = new Uint8Array(ALL_PIECES);
  const groups: Group[] = [];
  for (const first of field.tiles) {
    if (grouped[first.order]) continue;
    grouped[first.order] = 1;
    const group: Group = { seat: first.seat, tiles: [first], edges: 0 };
    for (const { spot } of group.tiles) {
      for (const step of field.rim(spot)) {
        const index = field.elbowOf(spot) + step;
        const neighbour = field.owners[index];
        if (isOutside(index)) group.edges++;
        if (neighbour?.seat !== group.seat || grouped[neighbour.order]) continue;
        grouped[neighbour.order] = 1;
        group.tiles.push(neighbour);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** By seat, the pieces in surrounded groups. */
export function countSurrounded(groups: Group[]): [number, number] {
  const counts: [number, number] = [0, 0];
  for (const { seat, tiles, edges } of groups) if (edges === 0) counts[seat === 0 ? 0 : 1] += tiles.length;
  return counts;
}

/** Whether all the pieces that are down, whoever's they are, hang together. */
export function isJoined(field: Field): boolean {
  const reached = new Set(field.tiles.slice(0, 1));
  for (const { spot } of reached) {
    for (const step of field.rim(spot)) {
      const neighbour = field.owners[field.elbowOf(spot) + step];
      if (neighbour) reached.add(neighbour);
    }
  }
  return reached.size === field.tiles.length;
}
