// Retreats, builds and removals.
import { bestOf, sum } from '../../../engine/lists';
import { adjustmentOf, legalBuilds } from '../legal';
import type { Order } from '../orders';
import type { Unit } from '../position';
import { HOME_CENTRES, provinceOf, type Place, type Province, type UnitKind } from '../provinces';
import { reachOf, type Travel } from './distances';
import { pieceOf } from './front';
import { pullOn, type Outlook } from './outlook';

/** Slow, so that builds answer to the whole frontier and not just to the next centre. */
const FRONTIER_FADE = 0.5;
/** Even an island needs armies to land, and even Austria a fleet. */
const FLEET_SHARE = { least: 0.15, most: 0.62 };
/** Of a centre's stake, how much a unit saves by standing in it when an enemy is next door. */
const GARRISON = 0.3;
/** Fleets also carry armies, which the distances to goals don't show. */
const FLEET_BIAS = 1.3;
/** In centres, for each unit by which a kind falls short of its share. */
const BALANCE_WORTH = 0.25;

function worthAt(outlook: Outlook, kind: UnitKind, place: Place): number {
  const province = provinceOf(place);
  const isOwned = outlook.position.owners[province] === outlook.power;
  const isThreatened = outlook.foreign.some((unit) => reachOf(unit.kind, unit.at).includes(province));
  const share = isOwned ? Number(isThreatened) * GARRISON : 1;
  return outlook.prospectOf(kind, place) + share * outlook.stakeOf(province);
}

export function chooseRetreats(outlook: Outlook): Order[] {
  const taken = new Set<Province>();
  return outlook.position.dislodged
    .filter(({ power }) => power === outlook.power)
    .toSorted((first, second) => first.retreats.length - second.retreats.length)
    .map((unit): Order => {
      const open = unit.retreats.filter((place) => !taken.has(provinceOf(place)));
      const to = bestOf(open, (place) => worthAt(outlook, unit.kind, place));
      if (!to) return { type: 'disband', unit: pieceOf(unit) };
      taken.add(provinceOf(to));
      return { type: 'retreat', unit: pieceOf(unit), to };
    });
}

/** The share of fleets that suits the goals, by how near they are to home over water and over land. */
function fleetShareFor({ goals, power }: Outlook): number {
  const pullBy = (travel: Travel): number =>
    sum(
      HOME_CENTRES[power].map((home) =>
        pullOn(goals, travel, home === 'STP' && travel === 'sail' ? 'STP/NC' : home, FRONTIER_FADE),
      ),
    );
  const bySea = FLEET_BIAS * pullBy('sail');
  return Math.min(FLEET_SHARE.most, Math.max(FLEET_SHARE.least, bySea / (bySea + pullBy('march'))));
}

/** How many more of this kind a force of `size` units should have than these. */
function shortageOf(kind: UnitKind, units: readonly Unit[], size: number, fleetShare: number): number {
  const wanted = size * (kind === 'F' ? fleetShare : 1 - fleetShare);
  return wanted - units.filter((unit) => unit.kind === kind).length;
}

export function chooseAdjustments(outlook: Outlook): Order[] {
  const { position, power } = outlook;
  const due = adjustmentOf(position, power);
  const fleetShare = fleetShareFor(outlook);
  const sites = legalBuilds(position, power).map(({ unit }): Unit => ({
    power,
    kind: unit.kind ?? 'A',
    at: unit.at,
  }));
  const orders: Order[] = [];
  let units = outlook.own;
  const useOf = ({ kind, at }: Unit): number =>
    worthAt(outlook, kind, at) +
    BALANCE_WORTH * shortageOf(kind, units, units.length + Math.sign(due), fleetShare);

  while (orders.length < Math.abs(due)) {
    const free = sites.filter((site) => units.every(({ at }) => provinceOf(at) !== provinceOf(site.at)));
    const unit = due > 0 ? bestOf(free, useOf) : bestOf(units, (other) => -useOf(other));
    if (!unit) break;
    orders.push({ type: due > 0 ? 'build' : 'disband', unit: pieceOf(unit) });
    units = due > 0 ? [...units, unit] : units.filter((other) => other !== unit);
  }
  return orders;
}
