import type { Random } from '../../engine/chance';
import { at, range, sum } from '../../engine/lists';

/** A chance for each of some moves or habits, adding up to 1. */
export type Odds = readonly number[];

export const evenOdds = (count: number): Odds => range(count).map(() => 1 / count);

/** Odds in proportion to the weights, or even ones if there is no weight at all. */
export function oddsFrom(weights: readonly number[]): Odds {
  const total = sum(weights);
  return total > 0 ? weights.map((weight) => weight / total) : evenOdds(weights.length);
}

/** What is worth `temperature` less than the best gets about a third of its chance. */
export function favouring(worths: readonly number[], temperature: number): Odds {
  const best = Math.max(...worths);
  return oddsFrom(worths.map((worth) => Math.exp((worth - best) / temperature)));
}

/** The odds that result from following each of these with the chance that its weight gives it. */
export function blend(all: readonly Odds[], weights: readonly number[]): Odds {
  return oddsFrom(
    at(all, 0).map((_, move) => sum(all.map((odds, one) => at(weights, one) * at(odds, move)))),
  );
}

/** The index on which a fraction above 0 and up to 1 falls. */
export function drawFrom(odds: Odds, fraction: number): number {
  let left = fraction;
  for (let index = 0; index < odds.length; index++) if ((left -= odds[index] ?? 0) <= 0) return index;
  // Rounding can leave the odds a hair short of 1.
  return odds.findLastIndex((chance) => chance > 0);
}

const TICKETS = 2 ** 30;

export const drawWith = (odds: Odds, { random }: Random): number =>
  drawFrom(odds, (1 + random(TICKETS)) / TICKETS);

/** The chance that a player takes up a new habit between two rounds. */
const FICKLENESS = 0.06;

/**
 * Which habit a rival has now, by Bayes' rule. `evidence` has, for each round from the oldest, the chance that each
 * habit gave to what the rival did. No habit is ever ruled out, so a pattern that is shown as bait is soon forgotten.
 */
export function likelyHabits(prior: Odds, evidence: readonly (readonly number[])[]): Odds {
  return evidence.reduce((belief: Odds, chances) => {
    const updated = belief.map((share, habit) => share * at(chances, habit));
    return sum(updated) > 0 ? blend([oddsFrom(updated), prior], [1 - FICKLENESS, FICKLENESS]) : prior;
  }, prior);
}
