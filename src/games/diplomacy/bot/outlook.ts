// What a power wants from the board. All worth is in centres.
import type { Random } from '../../../engine/chance';
import { sum } from '../../../engine/lists';
import { centresOf, FIRST_YEAR, type Position, type Unit } from '../position';
import { CENTRES, HOME_CENTRES, POWERS } from '../provinces';
import type { Place, Power, Province, UnitKind } from '../provinces';
import { acrossWater, distance, isSea, spanOf, travelOf, type Travel } from './distances';

/** How far each worth is bent by chance, so that the same position is not always played alike. */
const WHIM = 0.25;
/** Every game has the same first position, so there chance adds up to this to each place, in thousandths of a centre. */
const OPENING_WHIM = 30;
const FARTHEST = 15;
/** A centre entered in the Spring has still to be held through the Fall. */
const SPRING_STAKE = 0.5;
const HOME_WORTH = 1.2;
/** How strongly a centre draws units: ours for each enemy beside it, a neutral one, and the most that a weak owner adds. */
const DRAW = { threatened: 0.2, neutral: 1.5, weakOwner: 1 };
/** How much that draw is damped by each attacker to spare, and by each enemy beside the centre. */
const DAMPING = { spare: 0.5, enemy: 0.15 };
/** What is left of a goal's pull with each further move, and the worth in centres of the pull's logarithm. */
const PULL = { fade: 0.35, worth: 0.1 };
/** The share of an overseas goal's pull that an army feels, by where the fleet is that would carry it. */
const LANDING = { fleetInPlace: 0.7, fleetNearby: 0.5 };
/** For a fleet at sea, a fleet beside a stranded army, and an army beside a fleet at sea. */
const BONUS = { atSea: 0.03, ferry: 0.1, quay: 0.03 };

export interface Outlook {
  position: Position;
  power: Power;
  own: Unit[];
  foreign: Unit[];
  /** The centres that draw units, to take or to guard, and how strongly. */
  goals: ReadonlyMap<Province, number>;
  /** What is gained by ending this season in another's centre, or lost if an enemy ends it in ours. */
  stakeOf: (province: Province) => number;
  /** The worth of having a unit here for the seasons to come. */
  prospectOf: (kind: UnitKind, place: Place) => number;
}

/** The goals' weights added up, each fading by `fade` for every move beyond the first. */
export function pullOn(goals: Outlook['goals'], travel: Travel, place: Place, fade: number): number {
  let pull = fade ** FARTHEST;
  for (const [goal, weight] of goals) {
    const moves = distance(travel, place, goal);
    if (moves < FARTHEST) pull += weight * fade ** Math.max(0, moves - 1);
  }
  return pull;
}

function countBeside(units: readonly Unit[]): Map<Province, number> {
  const counts = new Map<Province, number>();
  for (const province of units.flatMap(spanOf)) counts.set(province, (counts.get(province) ?? 0) + 1);
  return counts;
}

/** The provinces of armies that have a long walk to any goal, or none. */
function strandedArmies(own: readonly Unit[], goals: Outlook['goals']): Province[] {
  const isNearGoal = (at: Place): boolean =>
    [...goals.keys()].some((goal) => distance('march', at, goal) <= 2);
  return own.filter(({ kind, at }) => kind === 'A' && !isNearGoal(at)).map(({ at }) => at);
}

/** By coast: the weight of the goals that an army there could be carried to by one of these fleets. */
function pullOfLandings(own: readonly Unit[], goals: Outlook['goals']): Map<Province, number> {
  const fleets = own.filter(({ kind }) => kind === 'F');
  const seas = new Set(fleets.flatMap(spanOf).filter(isSea));
  const pulls = new Map<Province, number>();
  for (const sea of seas) {
    const share = fleets.some(({ at }) => at === sea) ? LANDING.fleetInPlace : LANDING.fleetNearby;
    const shores = acrossWater(sea);
    for (const shore of shores) {
      const overseas = shores.filter((other) => goals.has(other) && distance('march', shore, other) > 1);
      const pull = share * sum(overseas.map((goal) => goals.get(goal) ?? 0));
      pulls.set(shore, Math.max(pull, pulls.get(shore) ?? 0));
    }
  }
  return pulls;
}

export function outlookOf(position: Position, power: Power, random: Random): Outlook {
  const own = position.units.filter((unit) => unit.power === power);
  const foreign = position.units.filter((unit) => unit.power !== power);
  const [friends, enemies] = [countBeside(own), countBeside(foreign)];
  const whim = (): number => 1 + WHIM * (random.random(201) / 100 - 1);
  const sizes = new Map(POWERS.map((other) => [other, centresOf(position, other).length]));
  const isOpening = position.phase.year === FIRST_YEAR && position.phase.season === 'spring';
  const season = position.phase.season === 'spring' ? SPRING_STAKE : 1;

  const goals = new Map<Province, number>();
  const stakes = new Map<Province, number>();
  for (const centre of CENTRES) {
    const owner = position.owners[centre];
    const worth = whim() * (HOME_CENTRES[power].includes(centre) ? HOME_WORTH : 1);
    const [near, opposed] = [friends.get(centre) ?? 0, enemies.get(centre) ?? 0];
    if (owner === power) {
      stakes.set(centre, season * worth);
      if (opposed > 0) goals.set(centre, worth * DRAW.threatened * opposed);
      continue;
    }
    // A small power can't strike back, and a centre that has attackers to spare needs no more.
    const ease = owner ? 1 + DRAW.weakOwner / (1 + (sizes.get(owner) ?? 0)) : DRAW.neutral;
    const spare = Math.max(0, near - opposed - 1);
    stakes.set(centre, season * worth);
    goals.set(centre, (worth * ease) / (1 + DAMPING.spare * spare + DAMPING.enemy * opposed));
  }

  const stranded = strandedArmies(own, goals);
  const ferrySeas = new Set(stranded.flatMap(acrossWater));
  const quays = new Set(own.flatMap(({ at }) => (isSea(at) ? acrossWater(at) : [])));
  const landings = pullOfLandings(own, goals);
  const prospects = { A: new Map<Place, number>(), F: new Map<Place, number>() };

  function prospectOf(kind: UnitKind, place: Place): number {
    let prospect = prospects[kind].get(place);
    if (prospect !== undefined) return prospect;
    // The logarithm makes a step towards the front worth as much far behind it as close by.
    const landing = kind === 'A' ? (landings.get(place) ?? 0) : 0;
    prospect = PULL.worth * Math.log(pullOn(goals, travelOf(kind), place, PULL.fade) + landing);
    if (kind === 'F' && isSea(place)) prospect += BONUS.atSea;
    if (kind === 'F' && ferrySeas.has(place)) prospect += BONUS.ferry;
    if (kind === 'A' && stranded.length > 0 && quays.has(place)) prospect += BONUS.quay;
    if (isOpening) prospect += random.random(OPENING_WHIM) / 1000;
    prospects[kind].set(place, prospect);
    return prospect;
  }

  return {
    position,
    power,
    own,
    foreign,
    goals,
    prospectOf,
    stakeOf: (province) => stakes.get(province) ?? 0,
  };
}
