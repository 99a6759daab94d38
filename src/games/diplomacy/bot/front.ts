// One power's units and the provinces around them, linked up so that a plan can be changed and judged quickly.
import type { Order, Piece } from '../orders';
import type { Unit } from '../position';
import { neighboursOf, provinceOf, type Place, type Province } from '../provinces';
import { acrossWater, isSea, reachOf } from './distances';
import type { Forecast } from './forecast';
import type { Odds } from './odds';
import type { Outlook } from './outlook';

export interface Foe {
  unit: Unit;
  site: Site;
  stays: number;
}

export interface Site {
  province: Province;
  stake: number;
  owned: boolean;
  troop: Troop | null;
  foe: Foe | null;
  /** The enemies that may move or give support here, with the chance that each does. */
  threats: { foe: Foe; chance: number }[];
  /** Our units that can give support here. */
  helpers: Troop[];
  /** Our unit that is to move here. A plan never sends two. */
  entrant: Troop | null;
  /** By which of the threats we attack, as bits. */
  odds: Map<number, Odds>;
}

export interface March {
  type: 'move';
  site: Site;
  to: Place;
  prospect: number;
  /** The fleets that must carry it. */
  fleets: Troop[];
}

/** A support goes to whichever of our units stays in the site or enters it. */
export type Task =
  March | { type: 'hold' } | { type: 'support'; site: Site } | { type: 'convoy'; army: Troop };

export const HOLD: Task = { type: 'hold' };

/** A unit of ours. */
export interface Troop {
  unit: Unit;
  site: Site;
  prospect: number;
  marches: March[];
  supports: Task[];
  task: Task;
}

export interface Front {
  troops: Troop[];
  /** Our centres that an enemy can enter. */
  exposed: Site[];
}

/** The coasts that our own fleets can carry an army to, each by a shortest chain. */
function crossingsOf(army: Troop, siteOf: (province: Province) => Site): Map<Province, Troop[]> {
  const chains = new Map<Province, Troop[]>([[army.site.province, []]]);
  for (const [province, chain] of chains) {
    if (chain.length > 0 && !isSea(province)) continue;
    for (const next of acrossWater(province).filter((other) => !chains.has(other))) {
      const fleet = siteOf(next).troop;
      if (!isSea(next)) chains.set(next, chain);
      else if (fleet) chains.set(next, [...chain, fleet]);
    }
  }
  const onFoot = [army.site.province, ...neighboursOf('A', army.unit.at)];
  return new Map([...chains].filter(([province]) => !isSea(province) && !onFoot.includes(province)));
}

/** Every unit starts by holding. */
export function frontOf(outlook: Outlook, forecast: Forecast): Front {
  const sites = new Map<Province, Site>();
  function siteOf(place: Place): Site {
    const province = provinceOf(place);
    const known = sites.get(province);
    if (known) return known;
    const site: Site = {
      province,
      stake: outlook.stakeOf(province),
      owned: outlook.position.owners[province] === outlook.power,
      troop: null,
      foe: null,
      threats: [],
      helpers: [],
      entrant: null,
      odds: new Map(),
    };
    sites.set(province, site);
    return site;
  }

  for (const unit of outlook.foreign) {
    const habit = forecast.get(unit.at);
    const foe: Foe = { unit, site: siteOf(unit.at), stays: habit?.stays ?? 1 };
    foe.site.foe = foe;
    for (const [province, chance] of habit?.engages ?? []) siteOf(province).threats.push({ foe, chance });
  }

  const troops = outlook.own.map((unit) => {
    const prospect = outlook.prospectOf(unit.kind, unit.at);
    const troop: Troop = { unit, site: siteOf(unit.at), prospect, marches: [], supports: [], task: HOLD };
    troop.site.troop = troop;
    for (const site of reachOf(unit.kind, unit.at).map(siteOf)) {
      site.helpers.push(troop);
      troop.supports.push({ type: 'support', site });
    }
    return troop;
  });

  for (const troop of troops) {
    const { kind, at } = troop.unit;
    const addMarch = (to: Place, fleets: Troop[]): unknown =>
      troop.marches.push({
        type: 'move',
        site: siteOf(to),
        to,
        prospect: outlook.prospectOf(kind, to),
        fleets,
      });
    for (const to of neighboursOf(kind, at)) addMarch(to, []);
    if (kind === 'A') for (const [to, fleets] of crossingsOf(troop, siteOf)) addMarch(to, fleets);
  }

  const exposed = [...sites.values()].filter(
    ({ owned, foe, threats }) => owned && (foe ?? threats.length > 0),
  );
  return { troops, exposed };
}

export const pieceOf = ({ kind, at }: Unit): Piece => ({ kind, at });

/** Our unit that a support into this site would help. */
export function championOf({ troop, entrant }: Site): Troop | null {
  return troop && troop.task.type !== 'move' ? troop : entrant;
}

/** A support or convoy that has nobody to help is written as a hold. */
export function orderOf(troop: Troop): Order {
  const { task } = troop;
  const unit = pieceOf(troop.unit);
  if (task.type === 'move') return { type: 'move', unit, to: task.to, via: task.fleets.length > 0 };
  if (task.type === 'support') {
    const other = championOf(task.site);
    const to = other === task.site.troop ? null : task.site.province;
    if (other) return { type: 'support', unit, other: pieceOf(other.unit), to };
  }
  if (task.type === 'convoy' && task.army.task.type === 'move' && task.army.task.fleets.includes(troop)) {
    return { type: 'convoy', unit, other: pieceOf(task.army.unit), to: task.army.task.to };
  }
  return { type: 'hold', unit };
}
