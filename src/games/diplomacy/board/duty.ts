import { adjustmentOf, legalBuilds, legalOrders, orderableUnits } from '../legal';
import type { Order } from '../orders';
import type { Position, Unit } from '../position';
import { provinceOf, type Power, type Province } from '../provinces';

/** A province that can be given an order: one with a unit, or a home centre to build in. */
export interface Post {
  province: Province;
  unit: Unit | undefined;
}

/** What one power has to decide in a phase. */
export interface Duty {
  kind: 'movement' | 'retreat' | 'build' | 'removal';
  posts: Post[];
  /** How many orders make a full set. */
  due: number;
}

export const postOf = (order: Order): Province => provinceOf(order.unit.at);

export function dutyOf(position: Position, power: Power): Duty {
  const { kind } = position.phase;
  const change = kind === 'adjustment' ? adjustmentOf(position, power) : 0;
  if (kind === 'adjustment' && change >= 0) {
    const sites = [...new Set(legalBuilds(position, power).map(postOf))];
    const posts = sites.map((province) => ({ province, unit: undefined }));
    return { kind: 'build', posts, due: Math.min(change, posts.length) };
  }
  const posts = orderableUnits(position, power)
    .map((unit) => ({ province: provinceOf(unit.at), unit }))
    .sort((first, second) => first.province.localeCompare(second.province));
  return kind === 'adjustment'
    ? { kind: 'removal', posts, due: -change }
    : { kind, posts, due: posts.length };
}

export function optionsAt(position: Position, power: Power, { province, unit }: Post): Order[] {
  if (unit) return legalOrders(position, unit);
  return legalBuilds(position, power).filter((order) => postOf(order) === province);
}

/** Each new order takes the place of the old one for its province. */
export function merged(orders: readonly Order[], added: readonly Order[]): Order[] {
  return [...orders.filter((old) => !added.some((order) => postOf(order) === postOf(old))), ...added];
}

/** The supports and convoys that expect something else of one of the same power's units. */
export function unmatchedIn(orders: readonly Order[], { posts }: Duty): Order[] {
  return orders.filter((order) => {
    if (!('other' in order)) return false;
    const other = provinceOf(order.other.at);
    if (!posts.some(({ province }) => province === other)) return false;
    const given = orders.find((each) => postOf(each) === other);
    return (given?.type === 'move' ? provinceOf(given.to) : null) !== (order.to && provinceOf(order.to));
  });
}
