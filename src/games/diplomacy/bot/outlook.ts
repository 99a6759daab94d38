// What a power wants from the board. All worth is in centres.
import type { Random } from '../../../engine/chance';
import { centresOf, type Position, type Unit } from '../position';
import { CENTRES, HOME_CENTRES, POWERS, provinceOf } from '../provinces';
import type { Place, Power, Province, UnitKind } from '../provinces';
import { acrossWater, distance, isSea, reachOf, travelOf, type Travel } from './distances';
import { T } from './T';

/** How far each worth is bent by chance, so that the same position is not always played alike. */
const WHIM = 0.25;
const FARTHEST = 15;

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
    if (moves < FARTHEST) pull += weight * (moves === 0 ? T.onGoal : fade ** (moves - 1));
  }
  return pull;
}

function countBeside(units: readonly Unit[]): Map<Province, number> {
  const counts = new Map<Province, number>();
  for (const { kind, at } of units) {
    for (const province of [provinceOf(at), ...reachOf(kind, at)]) {
      counts.set(province, (counts.get(province) ?? 0) + 1);
    }
  }
  return counts;
}

/** The provinces of armies that have a long walk to any goal, or none. */
function strandedArmies(own: readonly Unit[], goals: Outlook['goals']): Province[] {
  const isNearGoal = (at: Place): boolean => [...goals.keys()].some((goal) => distance('march', at, goal) <= 2);
  return own.filter(({ kind, at }) => kind === 'A' && !isNearGoal(at)).map(({ at }) => at);
}

export function outlookOf(position: Position, power: Power, random: Random): Outlook {
  const own = position.units.filter((unit) => unit.power === power);
  const foreign = position.units.filter((unit) => unit.power !== power);
  const [friends, enemies] = [countBeside(own), countBeside(foreign)];
  const whim = (): number => 1 + WHIM * (random.random(201) / 100 - 1);
  const sizes = new Map(POWERS.map((other) => [other, centresOf(position, other).length]));
  const season = position.phase.season === 'spring' ? T.spring : 1;

  const goals = new Map<Province, number>();
  const stakes = new Map<Province, number>();
  for (const centre of CENTRES) {
    const owner = position.owners[centre];
    const worth = whim() * (HOME_CENTRES[power].includes(centre) ? T.home : 1);
    const [near, opposed] = [friends.get(centre) ?? 0, enemies.get(centre) ?? 0];
    if (owner === power) {
      stakes.set(centre, season * worth * T.defence);
      if (opposed > 0) goals.set(centre, worth * T.guard * opposed);
      continue;
    }
    // A small power can't strike back, and a centre that has attackers to spare needs no more.
    const ease = owner ? 1 + T.prey / (1 + (sizes.get(owner) ?? 0)) : T.neutral;
    const spare = Math.max(0, near - opposed - 1);
    stakes.set(centre, season * worth);
    goals.set(centre, (worth * ease) / (1 + T.crowd * spare + T.guarded * opposed));
  }

  const stranded = strandedArmies(own, goals);
  const ferrySeas = new Set(stranded.flatMap(acrossWater));
  const quays = new Set(own.flatMap(({ at }) => (isSea(at) ? acrossWater(at) : [])));
  const prospects = { A: new Map<Place, number>(), F: new Map<Place, number>() };

  function prospectOf(kind: UnitKind, place: Place): number {
    let prospect = prospects[kind].get(place);
    if (prospect !== undefined) return prospect;
    // The logarithm makes a step towards the front worth as much far behind it as close by.
    prospect = T.slope * Math.log(pullOn(goals, travelOf(kind), place, T.fade));
    if (kind === 'F' && isSea(place)) prospect += T.sea;
    if (kind === 'F' && ferrySeas.has(place)) prospect += T.ferry;
    if (kind === 'A' && stranded.length > 0 && quays.has(place)) prospect += T.quay;
    prospects[kind].set(place, prospect);
    return prospect;
  }

  return { position, power, own, foreign, goals, prospectOf, stakeOf: (province) => stakes.get(province) ?? 0 };
}
