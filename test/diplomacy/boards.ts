// Positions for tests: written out as orders, or made up from a seed.
import type { Random } from '../../src/engine/chance';
import { legalOrders } from '../../src/games/diplomacy/legal';
import { powerNamed } from '../../src/games/diplomacy/names';
import { parseOrders } from '../../src/games/diplomacy/order-text';
import type { Order, OrdersByPower, Result } from '../../src/games/diplomacy/orders';
import { openingPosition, phaseNamed, type Position, type Unit } from '../../src/games/diplomacy/position';
import { berthsOf, POWERS, provinceOf, PROVINCES, terrainOf } from '../../src/games/diplomacy/provinces';

export function read(text: string): Order[] {
  const parsed = parseOrders(text);
  if ('refusal' in parsed) throw new Error(`"${text}" is refused: ${parsed.refusal.code}`);
  return parsed.orders;
}

/** Each line is a power's initial, a colon and an order. */
export function ordersOf(lines: string[]): OrdersByPower {
  const orders = {};
  for (const [initial, text] of lines.map((line) => line.split(':')))
    (orders[powerNamed(initial)] ??= []).push(...read(text));
  return orders;
}

/** A board with just the units that the lines start with, such as `F: A PAR`, and the opening's centres. */
export function boardOf(lines: string[], phase = 'S1901M'): Position {
  const units = lines.map((line) => {
    const [initial, kind, at] = line.split(/:? /);
    return { power: powerNamed(initial), kind, at };
  });
  return { ...openingPosition(), phase: phaseNamed(phase), units };
}

export const listed = (units: readonly Unit[]): string[] =>
  units.map(({ power, kind, at }) => `${power[0]}: ${kind} ${at}`).sort();

/** Such as `ok`, `bounced MUN` or `supportCut BUR, dislodged by BUR`. */
export function verdictOf({ succeeded, reason, dislodgedBy }: Result): string {
  const why = reason && [reason.code, reason.by?.at ?? reason.at].filter(Boolean).join(' ');
  return [succeeded && !why ? 'ok' : why, dislodgedBy && `dislodged by ${dislodgedBy.at}`]
    .filter(Boolean)
    .join(', ');
}

export function randomBoard(random: Random, count: number, provinces = PROVINCES): Position {
  const units = random
    .shuffle(provinces)
    .slice(0, count)
    .map((province): Unit => {
      const terrain = terrainOf(province);
      const afloat = terrain === 'sea' || (terrain === 'coastal' && random.random(3) === 0);
      const at = afloat ? random.pick(berthsOf(province)) : province;
      return { power: random.pick(POWERS), kind: afloat ? 'F' : 'A', at };
    });
  return { ...openingPosition(), units };
}

/** Half the units move, and the rest help a move or a unit that stays. Orders drawn blindly would seldom match. */
export function livelyOrders(position: Position, random: Random): OrdersByPower {
  const moves = new Map<string, string>();
  const orders = {};
  const units = random.shuffle(position.units);
  const matches = ({ other, to }): boolean =>
    other && (moves.get(other.at) ?? null) === (to && provinceOf(to));
  for (const [index, unit] of units.entries()) {
    const legal = legalOrders(position, unit);
    const fitting = legal.filter(index < units.length / 2 ? ({ type }) => type === 'move' : matches);
    const convoys = fitting.filter(({ type }) => type === 'convoy');
    const ofMoves = fitting.filter(({ to }) => to);
    const order = random.pick([convoys, ofMoves, fitting, legal].find((some) => some.length > 0));
    if (order.type === 'move') moves.set(unit.at, provinceOf(order.to));
    (orders[unit.power] ??= []).push(order);
  }
  return orders;
}
