// How far apart things are on an empty board.
import type { Unit } from '../position';
import { berthsOf, neighboursOf, provinceOf, PROVINCES, terrainOf } from '../provinces';
import type { Place, Province, UnitKind } from '../provinces';

/** An army on foot, an army that may also be convoyed, or a fleet. */
export type Travel = 'march' | 'ferry' | 'sail';

export const travelOf = (kind: UnitKind): Travel => (kind === 'A' ? 'ferry' : 'sail');

const SEAS: ReadonlySet<Province> = new Set(PROVINCES.filter((province) => terrainOf(province) === 'sea'));

export const isSea = (province: Province): boolean => SEAS.has(province);

/** The provinces that a unit could enter, or give support into, without a convoy. */
export function reachOf(kind: UnitKind, place: Place): Province[] {
  return [...new Set(neighboursOf(kind, place).map(provinceOf))];
}

/** A unit's own province, and those within its reach. */
export const spanOf = ({ kind, at }: Unit): Province[] => [provinceOf(at), ...reachOf(kind, at)];

const WATERS = new Map(
  PROVINCES.map((province) => [province, berthsOf(province).flatMap((berth) => reachOf('F', berth))]),
);

/** The seas beside a coast, or everything beside a sea. */
export function acrossWater(province: Province): Province[] {
  return (WATERS.get(province) ?? []).filter((other) => isSea(province) || isSea(other));
}

/** A convoy needs a fleet's help, so each sea counts as a step, and embarking as one more. */
function stepsFrom(travel: Travel, place: Place): [Place, number][] {
  const direct = neighboursOf(travel === 'sail' ? 'F' : 'A', place);
  const afloat = travel === 'ferry' ? acrossWater(place) : [];
  return [
    ...direct.map((next): [Place, number] => [next, 1]),
    ...afloat.map((next): [Place, number] => [next, isSea(place) ? 1 : 2]),
  ];
}

function measure(travel: Travel, target: Province): Map<Place, number> {
  const queue = travel === 'sail' ? [...berthsOf(target)] : [target];
  const distances = new Map(queue.map((place) => [place, 0]));
  for (const place of queue) {
    for (const [next, steps] of stepsFrom(travel, place)) {
      const distance = (distances.get(place) ?? 0) + steps;
      if (distance >= (distances.get(next) ?? Infinity)) continue;
      distances.set(next, distance);
      queue.push(next);
    }
  }
  return distances;
}

const measured: Record<Travel, Map<Province, Map<Place, number>>> = {
  march: new Map(),
  ferry: new Map(),
  sail: new Map(),
};

/** In moves, and infinite where there is no way. */
export function distance(travel: Travel, from: Place, target: Province): number {
  let distances = measured[travel].get(target);
  if (!distances) measured[travel].set(target, (distances = measure(travel, target)));
  return distances.get(from) ?? Infinity;
}
