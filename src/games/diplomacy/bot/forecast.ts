// Guesses at what other powers' units will do.
import { sum } from '../../../engine/lists';
import type { Order } from '../orders';
import type { Position, Unit } from '../position';
import { CENTRES, provinceOf, type Place, type Power, type Province } from '../provinces';
import { reachOf } from './distances';

export interface Habit {
  /** The chance that the unit is still in its province when ours arrive. */
  stays: number;
  /** By province: the chance that it moves there, or gives support there. */
  engages: ReadonlyMap<Province, number>;
}

/** By where each unit stands. */
export type Forecast = ReadonlyMap<Place, Habit>;

const SURE = 0.9;
/** How strongly a unit is drawn to a centre in play, to other ground that a rival can reach, and to the rest. */
const INTEREST = { prize: 4, contested: 1.5, quiet: 0.5 };
/** The chance that a unit stays where it is. */
const STAYS = { onPrize: 0.9, elsewhere: 0.7 };
/** A power's units act together, which chances that add up to one would understate. */
const TEAMWORK = 1.15;
const IS_CENTRE: ReadonlySet<Province> = new Set(CENTRES);

/** From the board alone: units go for others' centres, and stand by their own when those are in danger. */
export function forecastOf({ units, owners }: Position, inDisorder: readonly Power[]): Forecast {
  const visitors = new Map<Province, Power[]>();
  for (const { power, kind, at } of units) {
    for (const province of [provinceOf(at), ...reachOf(kind, at)]) {
      visitors.set(province, [...(visitors.get(province) ?? []), power]);
    }
  }

  function interestIn(province: Province, power: Power): number {
    const contested = visitors.get(province)?.some((visitor) => visitor !== power) ?? false;
    if (IS_CENTRE.has(province) && (contested || owners[province] !== power)) return INTEREST.prize;
    return contested ? INTEREST.contested : INTEREST.quiet;
  }

  function habitOf({ power, kind, at }: Unit): Habit {
    if (inDisorder.includes(power)) return { stays: 1, engages: new Map() };
    const reach = reachOf(kind, at);
    const here = interestIn(provinceOf(at), power);
    const total = here / 2 + sum(reach.map((province) => interestIn(province, power)));
    const chanceOf = (province: Province): number =>
      Math.min(SURE, (TEAMWORK * interestIn(province, power)) / total);
    return {
      stays: here === INTEREST.prize ? STAYS.onPrize : STAYS.elsewhere,
      engages: new Map(reach.map((province) => [province, chanceOf(province)])),
    };
  }

  return new Map(units.map((unit) => [unit.at, habitOf(unit)]));
}

/** An order that a unit was seen to have, and whether it took the unit away. */
export interface Sighting {
  order: Order;
  left: boolean;
}

function aimOf(order: Order): Province | undefined {
  if (order.type === 'move') return provinceOf(order.to);
  return order.type === 'support' ? provinceOf(order.to ?? order.other.at) : undefined;
}

/** Leans a forecast towards what units were seen to do. `trust` is the sightings' share, from 0 to 1. */
export function informed(forecast: Forecast, sightings: readonly Sighting[], trust: number): Forecast {
  function revise(at: Place, habit: Habit): Habit {
    const seen = sightings.filter(({ order }) => order.unit.at === at);
    if (seen.length === 0) return habit;
    const share = trust / seen.length;
    const engages = new Map([...habit.engages].map(([province, chance]) => [province, chance * (1 - trust)]));
    for (const { order } of seen) {
      const aim = aimOf(order);
      if (aim) engages.set(aim, (engages.get(aim) ?? 0) + share);
    }
    return { stays: habit.stays * (1 - trust) + share * seen.filter(({ left }) => !left).length, engages };
  }
  return new Map([...forecast].map(([at, habit]) => [at, revise(at, habit)]));
}
