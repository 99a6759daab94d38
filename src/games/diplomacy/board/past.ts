import { entriesOf, entryAt } from '../../../equipment/chronicle';
import type { Arrow } from '../map/arrows';
import type { Order, Result } from '../orders';
import { centresOf, FIRST_YEAR, openingPosition, type Position } from '../position';
import { POWERS, type Power } from '../provinces';
import type { Turn, View } from '../shapes';
import { routeOf } from './convoys';

/** The last movement, and the retreats and builds that have followed it. */
export function latestTurns({ history }: View): Turn[] {
  const turns: Turn[] = [];
  for (let index = history.length - 1; index >= 0 && turns[0]?.before.phase.kind !== 'movement'; index--) {
    turns.unshift(entryAt(history, index));
  }
  return turns;
}

export const wentWrong = ({ succeeded, dislodgedBy }: Result): boolean => !succeeded || dislodgedBy !== null;

export function arrowsOfOrders(position: Position, power: Power, orders: readonly Order[]): Arrow[] {
  return orders.map((order) => ({ power, order, route: routeOf(position, order, orders) }));
}

/** Holds are left out, since they would only crowd the moves. */
export function arrowsOfTurn({ before, results }: Turn): Arrow[] {
  const orders = results.map(({ order }) => order);
  return results
    .filter(({ order }) => order.type !== 'hold')
    .map(({ power, order, succeeded }) => ({
      power,
      order,
      failed: !succeeded,
      route: routeOf(before, order, orders),
    }));
}

export interface Census {
  /** The year at whose end the centres were counted. The first is the year before play began. */
  year: number;
  centres: number[];
}

/** Each power's centres, in the order of `POWERS`, at the start and after every year. */
export function censusesOf({ history, position, ending }: View): Census[] {
  const counted = new Map([[FIRST_YEAR - 1, openingPosition()]]);
  for (const each of [...entriesOf(history).map(({ before }) => before), position]) {
    counted.set(each.phase.year - (each.phase.season === 'winter' ? 0 : 1), each);
  }
  // A game may end on a count without moving on to winter.
  const last = history.length > 0 ? entryAt(history, history.length - 1).before.phase : undefined;
  if (ending && last?.season === 'fall' && ending.how !== 'shared') {
    counted.set(last.year, position);
  }
  return [...counted].map(([year, each]) => ({
    year,
    centres: POWERS.map((power) => centresOf(each, power).length),
  }));
}
