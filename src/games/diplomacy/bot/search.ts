// The hard level: plays the other powers as the medium level would, and adjudicates its own plans against theirs.
import type { Random } from '../../../engine/chance';
import { bestOf, range, sum } from '../../../engine/lists';
import { adjudicate } from '../adjudicate';
import type { Order, OrdersByPower } from '../orders';
import type { Position } from '../position';
import { POWERS, provinceOf, type Power, type Province } from '../provinces';
import { DISLODGED_COST, DISLODGING_WORTH } from './appraise';
import { spanOf } from './distances';
import { informed, type Forecast, type Sighting } from './forecast';
import { frontOf, type Front } from './front';
import { outlookOf, type Outlook } from './outlook';
import { employIdle, ordersOf, plan, undo, vary } from './planner';

const RIVAL_TRIES_PER_UNIT = 30;
const PLANS_PER_RIVAL = 5;
/** The budget is counted in adjudications, scenarios times plans judged, so that a seed plays alike on any device. */
const SCENARIOS = 16;
const PLANS_JUDGED = 44;
/** Of the plans judged, these are made from nothing. The rest are changes to the best so far. */
const FRESH_PLANS = 8;
/** How much of the forecast rests on the scenarios. */
const TRUST_IN_SCENARIOS = 0.7;
/** In centres. A smaller gain is likely to be the luck of so few scenarios. */
const LEAST_GAIN = 0.05;

/** The powers with a unit that can meet ours, or enter our centres, this season. */
function neighbours({ position, power, own, foreign }: Outlook): Power[] {
  const ours = new Set(own.flatMap(spanOf));
  const touches = (province: Province): boolean => ours.has(province) || position.owners[province] === power;
  return POWERS.filter((other) => foreign.some((unit) => unit.power === other && spanOf(unit).some(touches)));
}

/** Ways that the other powers might order, with each of a power's sampled plans used about equally. */
function imagine(
  position: Position,
  rivals: readonly Power[],
  forecast: Forecast,
  random: Random,
): OrdersByPower[] {
  const scenarios = range(SCENARIOS).map((): Partial<Record<Power, Order[]>> => ({}));
  for (const rival of rivals) {
    const plans = range(PLANS_PER_RIVAL).map(() =>
      plan(frontOf(outlookOf(position, rival, random), forecast), random, RIVAL_TRIES_PER_UNIT),
    );
    random.shuffle(scenarios).forEach((scenario, index) => (scenario[rival] = plans[index % plans.length]));
  }
  return scenarios;
}

function sightingsIn(position: Position, scenario: OrdersByPower): Sighting[] {
  return adjudicate(position, scenario).results.map(({ order, succeeded }) => ({
    order,
    left: order.type === 'move' && succeeded,
  }));
}

/** The most that a dislodged unit can win by its retreat: another's centre if it is ours, or else one of ours. */
function refugeOf({ position, power, stakeOf }: Outlook, unit: Position['dislodged'][number]): number {
  const isPrize = (province: Province): boolean =>
    (position.owners[province] === power) !== (unit.power === power);
  return Math.max(0, ...unit.retreats.map(provinceOf).filter(isPrize).map(stakeOf));
}

/** The worth of the board after a season's moves, on the same scale as a plan's appraisal. */
function worthAfter(outlook: Outlook, { units, dislodged }: Position, inDisorder: readonly Power[]): number {
  const { position, power, stakeOf, prospectOf } = outlook;
  let worth = 0;
  for (const unit of units) {
    const province = provinceOf(unit.at);
    const isOurs = position.owners[province] === power;
    if (unit.power === power) worth += prospectOf(unit.kind, unit.at) + (isOurs ? 0 : stakeOf(province));
    else if (isOurs) worth -= stakeOf(province);
  }
  for (const unit of dislodged) {
    // A unit in civil disorder never retreats.
    const refuge = inDisorder.includes(unit.power) ? 0 : refugeOf(outlook, unit);
    if (unit.power === power) worth += prospectOf(unit.kind, unit.at) - DISLODGED_COST + refuge;
    else worth += DISLODGING_WORTH - refuge;
  }
  return worth;
}

export function searchMoves(
  outlook: Outlook,
  forecast: Forecast,
  inDisorder: readonly Power[],
  random: Random,
): Order[] {
  const { position, power } = outlook;
  const rivals = neighbours(outlook).filter((rival) => !inDisorder.includes(rival));
  const scenarios = imagine(position, rivals, forecast, random);
  const usual = plan(frontOf(outlook, forecast), random);
  const sightings = scenarios.flatMap((scenario) => sightingsIn(position, { ...scenario, [power]: usual }));
  const imagined = new Set(outlook.foreign.filter((unit) => rivals.includes(unit.power)).map(({ at }) => at));
  const ofRivals = sightings.filter(({ order }) => imagined.has(order.unit.at));
  const expected = informed(forecast, ofRivals, TRUST_IN_SCENARIOS);

  const tried = new Map<string, number>();
  function worthOf(front: Front): number {
    const orders = ordersOf(front);
    const key = JSON.stringify(orders);
    const worth =
      tried.get(key) ??
      sum(
        scenarios.map((scenario) =>
          worthAfter(outlook, adjudicate(position, { ...scenario, [power]: orders }).position, inDisorder),
        ),
      );
    tried.set(key, worth);
    return worth;
  }

  const fronts = range(FRESH_PLANS).map(() => frontOf(outlook, expected));
  for (const front of fronts) plan(front, random);
  const front = bestOf(fronts, worthOf);
  if (!front) return usual;
  for (let tries = PLANS_JUDGED - FRESH_PLANS; tries > 0; tries--) {
    const before = worthOf(front);
    const change = vary(front, random);
    if (worthOf(front) <= before + LEAST_GAIN * SCENARIOS) undo(change);
  }
  employIdle(front);
  return ordersOf(front);
}
