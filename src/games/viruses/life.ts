import type { Seat } from '../../engine/game';
import { allNeighbours, type Area, areaAround, inReadingOrder, type Square } from '../../equipment/grid';
import type { Cell, Cells } from './shapes';

/** A square that holds a cell or touches one. No other can change. */
export interface Site extends Square {
  cell: Cell | undefined;
  neighbours: Cell[];
}

export type Fate = 'survives' | 'lonely' | 'crowded' | 'born' | 'staysEmpty';

/** Wider than any grid can grow, so that a square has one number. */
const ROW = 4096;

export function cellAt(cells: Cells, { x, y }: Square): Cell | undefined {
  return cells.find((cell) => cell.x === x && cell.y === y);
}

export function countOf(cells: Cells, virus: Seat | null): number {
  return cells.reduce((count, cell) => count + (cell.virus === virus ? 1 : 0), 0);
}

/** 3: each square has eight neighbours. */
export function sitesOf(cells: Cells): Site[] {
  const offsets = allNeighbours({ x: 0, y: 0 });
  const sites = new Map<number, Site>();
  function siteAt(x: number, y: number): Site {
    let site = sites.get(y * ROW + x);
    if (!site) sites.set(y * ROW + x, (site = { x, y, cell: undefined, neighbours: [] }));
    return site;
  }
  for (const cell of cells) {
    siteAt(cell.x, cell.y).cell = cell;
    for (const { x, y } of offsets) siteAt(cell.x + x, cell.y + y).neighbours.push(cell);
  }
  return [...sites.values()];
}

/** 7a and 7b: Conway's Life. */
export function fateOf({ cell, neighbours: { length } }: Site): Fate {
  if (!cell) return length === 3 ? 'born' : 'staysEmpty';
  if (length < 2) return 'lonely';
  return length > 3 ? 'crowded' : 'survives';
}

/** 7b: a new cell is infected only if its parents carry exactly one virus between them. */
export function newborn({ x, y, neighbours }: Site): Cell {
  const [virus = null, ...others] = neighbours.flatMap((parent) => parent.virus ?? []);
  return { x, y, virus: others.every((other) => other === virus) ? virus : null };
}

export function nextGeneration(cells: Cells): Cell[] {
  return sitesOf(cells)
    .filter((site) => ['survives', 'born'].includes(fateOf(site)))
    .map((site) => site.cell ?? newborn(site))
    .sort(inReadingOrder);
}

/** 2: the cells, and two rings of squares around them. */
export function activeArea(cells: Cells): Area {
  return areaAround(cells, 2);
}

/** 2: what is put down when everything has died, in the middle of where life was. */
export function cleanBlock({ left, top, width, height }: Area): Cell[] {
  const x = left + Math.floor(width / 2) - 1;
  const y = top + Math.floor(height / 2) - 1;
  return [0, 1].flatMap((down) => [0, 1].map((across) => ({ x: x + across, y: y + down, virus: null })));
}
