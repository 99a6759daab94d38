// The two levels that make no plan.
import type { Random } from '../../../engine/chance';
import { bestOf } from '../../../engine/lists';
import { adjustmentOf, legalBuilds, legalOrders, orderableUnits } from '../legal';
import type { Order } from '../orders';
import type { Position } from '../position';
import { neighboursOf, provinceOf, type Place, type Power, type Province } from '../provinces';
import { pieceOf } from './front';
import type { Outlook } from './outlook';

/** The most that chance adds to the worth of a move, in hundredths of a centre. */
const WANDER = 15;

function randomAdjustments(position: Position, power: Power, random: Random): Order[] {
  const due = adjustmentOf(position, power);
  if (due < 0) {
    const own = position.units.filter((unit) => unit.power === power);
    return random
      .shuffle(own)
      .slice(0, -due)
      .map((unit) => ({ type: 'disband', unit: pieceOf(unit) }));
  }
  const byCentre = new Map(
    random.shuffle(legalBuilds(position, power)).map((build) => [provinceOf(build.unit.at), build]),
  );
  return random.shuffle([...byCentre.values()]).slice(0, due);
}

export function randomOrders(position: Position, power: Power, random: Random): Order[] {
  if (position.phase.kind === 'adjustment') return randomAdjustments(position, power, random);
  return orderableUnits(position, power).map((unit) => random.pick(legalOrders(position, unit)));
}

/** Each unit heads for a centre by itself, and only keeps out of its fellows' way. */
export function loneMoves(outlook: Outlook, random: Random): Order[] {
  const { position, power, own, stakeOf, prospectOf } = outlook;
  const taken = new Set<Province>(own.map(({ at }) => provinceOf(at)));
  const gainIn = (province: Province): number =>
    position.owners[province] === power ? 0 : stakeOf(province);
  return random.shuffle(own).map((unit): Order => {
    const worthOf = (place: Place): number =>
      prospectOf(unit.kind, place) + gainIn(provinceOf(place)) + random.random(WANDER) / 100;
    taken.delete(provinceOf(unit.at));
    const open = neighboursOf(unit.kind, unit.at).filter((place) => !taken.has(provinceOf(place)));
    const isCapturing = gainIn(provinceOf(unit.at)) > 0;
    const to = (isCapturing ? undefined : bestOf(open, worthOf)) ?? unit.at;
    taken.add(provinceOf(to));
    return to === unit.at
      ? { type: 'hold', unit: pieceOf(unit) }
      : { type: 'move', unit: pieceOf(unit), to, via: false };
  });
}
