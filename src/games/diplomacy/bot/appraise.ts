// The expected worth of a plan, against the forecast.
import { championOf, type Front, type March, type Site, type Troop } from './front';
import { atLeast, oddsAt, type Tail } from './odds';

/** Enough to prefer a support that may never be needed to a bare hold. */
const SUPPORT_WORTH = 0.001;
/** A move that can't work costs this, so that no plan keeps one. */
const BLUNDER = 1;
/** A line of units that follow each other for longer is taken to be a ring. */
const LONGEST_LINE = 6;
/** In centres, apart from any centre that changes hands. */
export const DISLODGED_COST = 0.2;
export const DISLODGING_WORTH = 0.15;
/** Of the times that an enemy engages in a province, how often it moves there rather than gives support. */
const ATTACKING_SHARE = 0.8;
/** A unit that bounces still guards its centre, but that is not to be relied on. */
const BOUNCE_DOUBT = 0.2;

/** A unit can't cut a support that is aimed at its own province. */
function chanceUncut({ site }: Troop, target: Site): number {
  let uncut = 1;
  for (const { foe, chance } of site.threats) if (foe.site !== target) uncut *= 1 - chance * ATTACKING_SHARE;
  return uncut;
}

/** The chance that the enemy has `strength` or more in a site, over and above our supports there. */
function chanceOutweighed(site: Site, enemy: Tail, strength: number, firstHelper = 0): number {
  if (strength >= enemy.length) return 0;
  for (let index = firstHelper; index < site.helpers.length; index++) {
    const helper = site.helpers[index];
    if (helper?.task.type !== 'support' || helper.task.site !== site) continue;
    const uncut = chanceUncut(helper, site);
    return (
      uncut * chanceOutweighed(site, enemy, strength + 1, index + 1) +
      (1 - uncut) * chanceOutweighed(site, enemy, strength, index + 1)
    );
  }
  return atLeast(enemy, strength);
}

function chanceDislodged(troop: Troop): number {
  if (troop.site.threats.length === 0) return 0;
  const { attack } = oddsAt(troop.site);
  return troop.task.type === 'move' ? atLeast(attack, 2) : chanceOutweighed(troop.site, attack, 2);
}

/** Nil if our own orders stand in its way. */
function chanceArrives(troop: Troop, { site, fleets }: March, line = 0): number {
  let chance = 1;
  for (const fleet of fleets) {
    if (fleet.task.type !== 'convoy' || fleet.task.army !== troop) return 0;
    chance *= 1 - chanceDislodged(fleet);
  }
  if (site.troop) {
    const ahead = site.troop.task;
    if (ahead.type !== 'move' || ahead.site === troop.site || line > LONGEST_LINE) return 0;
    chance *= chanceArrives(site.troop, ahead, line + 1);
  }
  if (!site.foe && site.threats.length === 0) return chance;
  // Even a hopeless attack cuts support, so it is not quite nil.
  return chance * Math.max(1e-6, 1 - chanceOutweighed(site, oddsAt(site).resistance, 1));
}

const gainIn = (site: Site): number => (site.owned ? 0 : site.stake);

function worthOf(troop: Troop): number {
  const { task, site } = troop;
  const dislodged = chanceDislodged(troop);
  const staying = troop.prospect + (1 - dislodged) * gainIn(site) - dislodged * DISLODGED_COST;
  if (task.type === 'support' && championOf(task.site)) return staying + SUPPORT_WORTH;
  if (task.type !== 'move') return staying;
  const arrives = chanceArrives(troop, task);
  if (arrives === 0) return staying - BLUNDER;
  const { foe } = task.site;
  const ousts = foe ? Math.max(0, arrives - (1 - foe.stays)) : 0;
  return arrives * (task.prospect + gainIn(task.site)) + (1 - arrives) * staying + ousts * DISLODGING_WORTH;
}

/** The chance that an enemy ends the season in a centre of ours. */
function chanceLost(site: Site): number {
  const { troop, entrant, foe } = site;
  const { attack, resistance } = oddsAt(site);
  if (troop && troop.task.type !== 'move') return chanceDislodged(troop);
  if (foe) {
    if (!entrant) return atLeast(resistance, 1);
    const repelled = chanceOutweighed(site, resistance, 1);
    return Math.max(0, repelled - (1 - foe.stays) * (atLeast(attack, 1) - atLeast(attack, 2)));
  }
  if (entrant) return chanceOutweighed(site, attack, 2);
  const leaves = troop?.task.type === 'move' ? chanceArrives(troop, troop.task) : 1;
  const open = leaves + (1 - leaves) * BOUNCE_DOUBT;
  return open * atLeast(attack, 1) + (1 - open) * atLeast(attack, 2);
}

export function appraise({ troops, exposed }: Front): number {
  let worth = 0;
  for (const troop of troops) worth += worthOf(troop);
  for (const site of exposed) worth -= site.stake * chanceLost(site);
  return worth;
}
