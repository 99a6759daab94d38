import type { Random } from '../../engine/chance';
import type { Bot, Level } from '../../engine/kit';
import { entryAt } from '../../equipment/chronicle';
import { forecastOf, informed, type Sighting } from './bot/forecast';
import { frontOf } from './bot/front';
import { outlookOf } from './bot/outlook';
import { plan } from './bot/planner';
import { searchMoves } from './bot/search';
import { loneMoves, randomOrders } from './bot/simple';
import { chooseAdjustments, chooseRetreats } from './bot/upkeep';
import type { Order } from './orders';
import { POWERS, type Power } from './provinces';
import type { Diplomacy, View } from './shapes';

/** Enough phases to hold the last two seasons of movement. */
const PHASES_RECALLED = 3;
/** How much of a forecast rests on what a unit did in those seasons. */
const TRUST_IN_HABIT = 0.4;

/** The recent orders of units that still stand where they were given. */
function recall({ history, position }: View): Sighting[] {
  const sightings: Sighting[] = [];
  for (let index = Math.max(0, history.length - PHASES_RECALLED); index < history.length; index++) {
    const { before, results } = entryAt(history, index);
    if (before.phase.kind !== 'movement') continue;
    for (const { power, order, succeeded } of results) {
      if (order.type === 'move' && succeeded) continue;
      const isThere = position.units.some(
        (unit) => unit.power === power && unit.at === order.unit.at && unit.kind === order.unit.kind,
      );
      if (isThere) sightings.push({ order, left: false });
    }
  }
  return sightings;
}

function chooseOrders(view: View, power: Power, level: Level, random: Random): Order[] {
  const { position } = view;
  if (level === 'random') return randomOrders(position, power, random);
  const outlook = outlookOf(position, power, random);
  if (position.phase.kind === 'retreat') return chooseRetreats(outlook);
  if (position.phase.kind === 'adjustment') return chooseAdjustments(outlook);
  if (level === 'easy') return loneMoves(outlook, random);
  if (outlook.own.length === 0) return [];
  const inDisorder = POWERS.filter((other) => !view.powers.includes(other));
  const forecast = informed(forecastOf(position, inDisorder), recall(view), TRUST_IN_HABIT);
  if (level === 'hard') return searchMoves(outlook, forecast, inDisorder, random);
  return plan(frontOf(outlook, forecast), random);
}

export const bot: Bot<Diplomacy> = (view, level, random) => {
  if (view.asked === 'choose') {
    return { type: 'choose', power: random.pick(POWERS.filter((power) => !view.powers.includes(power))) };
  }
  // With no preference of its own, it leaves people their wishes.
  if (view.asked === 'prefer') return { type: 'prefer', powers: [] };
  const power = typeof view.viewer === 'number' ? view.powers[view.viewer] : null;
  if (!power) throw new Error('A bot needs the view of a seat with a power');
  return { type: 'orders', orders: chooseOrders(view, power, level, random) };
};
