// What may be ordered: for the board to offer, for bots to choose from, and for the referee to check.
import type { Refusal } from '../../engine/game';
import { adjustmentOf } from './adjustments';
import { buildSites, interpret, pieceOf } from './interpret';
import { formatOrder } from './order-text';
import type { Order } from './orders';
import type { Position, Unit } from './position';
import { berthsOf, neighboursOf, type Power, type Province, provinceOf } from './provinces';
import { chainOf, seaBit } from './seas';
import type { OrderRefusal } from './shapes';
import { type Survey, surveyOf } from './survey';

export { adjustmentOf };

function movesOf(survey: Survey, mover: Unit): Order[] {
  const unit = pieceOf(mover);
  return [
    ...neighboursOf(mover.kind, mover.at).map((to): Order => ({ type: 'move', unit, to, via: false })),
    ...[...survey.crossingsOf(mover).keys()].map((to): Order => ({ type: 'move', unit, to, via: true })),
  ];
}

function supportsOf(survey: Survey, supporter: Unit): Order[] {
  const unit = pieceOf(supporter);
  const orders: Order[] = [];
  for (const target of new Set(neighboursOf(supporter.kind, supporter.at).map(provinceOf))) {
    const holder = survey.unitIn(target);
    if (holder) orders.push({ type: 'support', unit, other: pieceOf(holder), to: null });
    for (const mover of survey.unitsReaching(target)) {
      if (mover.at === supporter.at) continue;
      for (const to of survey.landingsOf(mover, target, supporter))
        orders.push({ type: 'support', unit, other: pieceOf(mover), to });
    }
  }
  return orders;
}

function convoysOf(survey: Survey, fleet: Unit): Order[] {
  const sea = seaBit(fleet.at);
  if (!sea) return [];
  const unit = pieceOf(fleet);
  const orders: Order[] = [];
  for (const army of survey.units) {
    for (const [to, { useful }] of survey.crossingsOf(army))
      if (useful & sea) orders.push({ type: 'convoy', unit, other: pieceOf(army), to });
  }
  return orders;
}

/** Every legal order of one unit, with its letters and coasts. A move by convoy has `via` set. */
export function legalOrders(position: Position, unit: Unit): Order[] {
  const piece = pieceOf(unit);
  const disband: Order = { type: 'disband', unit: piece };
  switch (position.phase.kind) {
    case 'movement': {
      const survey = surveyOf(position);
      const hold: Order = { type: 'hold', unit: piece };
      return [hold, ...movesOf(survey, unit), ...supportsOf(survey, unit), ...convoysOf(survey, unit)];
    }
    case 'retreat': {
      const beaten = position.dislodged.find(({ at, power }) => at === unit.at && power === unit.power);
      if (!beaten) return [];
      return [...beaten.retreats.map((to): Order => ({ type: 'retreat', unit: piece, to })), disband];
    }
    case 'adjustment':
      return adjustmentOf(position, unit.power) < 0 ? [disband] : [];
  }
}

/** In winter these are all of a power's units if it must remove some, and otherwise none. */
export function orderableUnits(position: Position, power: Power): Unit[] {
  const { kind } = position.phase;
  if (kind === 'adjustment' && adjustmentOf(position, power) >= 0) return [];
  const units: readonly Unit[] = kind === 'retreat' ? position.dislodged : position.units;
  return units.filter((unit) => unit.power === power);
}

export function legalBuilds(position: Position, power: Power): Order[] {
  if (adjustmentOf(position, power) <= 0) return [];
  return buildSites(position, power).flatMap((site): Order[] => [
    { type: 'build', unit: { kind: 'A', at: site } },
    ...berthsOf(site).map((at): Order => ({ type: 'build', unit: { kind: 'F', at } })),
  ]);
}

export function owesOrders(position: Position, power: Power): boolean {
  const { kind } = position.phase;
  if (kind === 'adjustment') return adjustmentOf(position, power) !== 0;
  const units = kind === 'retreat' ? position.dislodged : surveyOf(position).units;
  return units.some((unit) => unit.power === power);
}

/** Why a legal order can't join those that a power has given already. */
function clashOf(
  position: Position,
  power: Power,
  order: Order,
  earlier: readonly Order[],
): OrderRefusal | undefined {
  const province = provinceOf(order.unit.at);
  if (earlier.some(({ unit }) => provinceOf(unit.at) === province)) return 'orderedTwice';
  if (position.phase.kind !== 'adjustment') return undefined;
  const due = adjustmentOf(position, power);
  if (order.type === 'build') return earlier.length < due ? undefined : 'tooManyBuilds';
  return earlier.length < -due ? undefined : 'tooManyRemovals';
}

/** Puts a power's orders into the form that `legalOrders` gives, or refuses the first that is wrong. */
export function vetOrders(
  position: Position,
  power: Power,
  orders: readonly Order[],
): { orders: Order[] } | { refusal: Refusal<OrderRefusal> } {
  const vetted: Order[] = [];
  for (const given of orders) {
    const order = interpret(position, power, given);
    if (typeof order === 'string') return { refusal: { code: order, detail: formatOrder(given) } };
    const code = clashOf(position, power, order, vetted);
    if (code) return { refusal: { code, detail: formatOrder(order) } };
    vetted.push(order);
  }
  return { orders: vetted };
}

/** The seas of a shortest chain of fleets between two shores, whatever their orders. */
export function convoyRoute(position: Position, from: Province, to: Province): Province[] | undefined {
  const [start, end] = [provinceOf(from), provinceOf(to)];
  return start === end || seaBit(start) ? undefined : chainOf(start, end, surveyOf(position).fleetsAtSea);
}
