import type { Area } from '../../equipment/grid';
import { dueForCure } from './joining';
import { type Fate, fateOf, type Site, sitesOf } from './life';
import { afterOrders, judge } from './orders';
import type { Cells, JudgedOrder, Move, Report, View } from './shapes';

/** One picture of the grid: its cells, the moves that led to them, and what a generation would do to them. */
export interface Scene {
  area: Area;
  cells: Cells;
  orders: readonly JudgedOrder[];
  sites: Site[];
}

export function sceneOfReport({ area, moved, orders }: Report): Scene {
  return { area, cells: moved, orders, sites: sitesOf(moved) };
}

/** The grid as it would be with the viewer's move and nobody else's. */
export function sceneWith(view: View, move: Move | undefined): Scene {
  const { viewer: seat, area } = view;
  const orders = judge(
    seat !== null && move?.type === 'orders' ? move.orders.map((order) => ({ seat, order })) : [],
  );
  const cells = afterOrders(view.cells, orders);
  const cured = dueForCure(view);
  const parents = cells.map((cell) =>
    cured.some((virus) => virus === cell.virus) ? { ...cell, virus: null } : cell,
  );
  return { area, cells, orders, sites: sitesOf(parents) };
}

export function sitesThat({ sites }: Scene, ...fates: Fate[]): Site[] {
  return sites.filter((site) => fates.includes(fateOf(site)));
}
