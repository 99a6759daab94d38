import { pieceOf } from './interpret';
import type { OrdersByPower, Reason, Result } from './orders';
import type { Position, Unit } from './position';
import { provinceOf } from './provinces';
import { standingOrders } from './standing-orders';
import { byPlace } from './survey';

/** Plays a retreat phase. Units that retreat to the same province are all disbanded, as are those without orders. */
export function resolveRetreats(
  position: Position,
  orders: OrdersByPower,
): { units: Unit[]; results: Result[] } {
  const standing = standingOrders(position, orders);
  const retreats = position.dislodged.toSorted(byPlace).map(({ power, kind, at }) => {
    const order = standing.get(at);
    return { unit: { power, kind, at }, order, to: order?.type === 'retreat' ? order.to : undefined };
  });

  const units = [...position.units];
  const results = retreats.map(({ unit, order, to }): Result => {
    const rival = retreats.find(
      (other) => other.unit !== unit && to && other.to && provinceOf(other.to) === provinceOf(to),
    );
    if (to && !rival) units.push({ ...unit, at: to });
    const clash: Reason | null = rival ? { code: 'bounced', by: rival.unit } : null;
    return {
      power: unit.power,
      order: order ?? { type: 'disband', unit: pieceOf(unit) },
      succeeded: !rival,
      reason: order ? clash : { code: 'unordered' },
      dislodgedBy: null,
    };
  });
  return { units: units.sort(byPlace), results };
}
