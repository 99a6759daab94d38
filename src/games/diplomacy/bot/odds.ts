// How strong the enemy is likely to be in one province.
import type { Power } from '../provinces';
import type { Site } from './front';

/** Indexed by strength: the chance of at least that much. It is nil beyond the end. */
export type Tail = readonly number[];

export interface Odds {
  /** The strongest move into the province. */
  attack: Tail;
  /** What a move of ours must beat there, from a unit that stays or one that enters. */
  resistance: Tail;
}

const NOBODY: Tail = [1];
/** What is left of an enemy's part in a joint attack once we attack it. */
const SHARE_WHEN_CUT = 0.3;

export const atLeast = (tail: Tail, strength: number): number =>
  strength < tail.length ? (tail[strength] ?? 0) : 0;

/** With one more unit, which takes part by this chance. */
export function joined(tail: Tail, chance: number): number[] {
  const longer = [1];
  for (let strength = 1; strength <= tail.length; strength++) {
    longer.push(atLeast(tail, strength) * (1 - chance) + atLeast(tail, strength - 1) * chance);
  }
  return longer;
}

function combined(first: Tail, second: Tail, combine: (first: number, second: number) => number): Tail {
  const longer = first.length > second.length ? first : second;
  return longer.map((_, strength) => combine(atLeast(first, strength), atLeast(second, strength)));
}

const stronger = (first: Tail, second: Tail): Tail => combined(first, second, (a, b) => a + b - a * b);

function reckon({ threats, foe: holder }: Site): Odds {
  const forces = new Map<Power, { moving: Tail; supporting: Tail }>();
  for (const { foe, chance } of threats) {
    const { moving, supporting } = forces.get(foe.unit.power) ?? { moving: NOBODY, supporting: NOBODY };
    const isCut = foe.site.entrant !== null;
    // A unit that we attack gives no support, but may still be the one that moves.
    const together = joined(moving, isCut ? chance * SHARE_WHEN_CUT : chance);
    together[1] = 1 - (1 - atLeast(moving, 1)) * (1 - chance);
    forces.set(foe.unit.power, {
      moving: together,
      supporting: isCut ? supporting : joined(supporting, chance),
    });
  }
  let attack = NOBODY;
  let held = holder ? joined(forces.get(holder.unit.power)?.supporting ?? NOBODY, 1) : NOBODY;
  for (const [power, { moving }] of forces) {
    attack = stronger(attack, moving);
    if (holder && power !== holder.unit.power) held = stronger(held, moving);
  }
  const stays = holder?.stays ?? 0;
  return { attack, resistance: combined(held, attack, (kept, left) => stays * kept + (1 - stays) * left) };
}

/** Given the supports that our plan cuts. Powers are taken not to help each other. */
export function oddsAt(site: Site): Odds {
  let cuts = 0;
  for (const { foe } of site.threats) cuts = cuts * 2 + (foe.site.entrant ? 1 : 0);
  let odds = site.odds.get(cuts);
  if (!odds) site.odds.set(cuts, (odds = reckon(site)));
  return odds;
}
