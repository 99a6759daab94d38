import type { Random } from '../../engine/chance';
import { at, range } from '../../engine/lists';
import { drawFrom, drawWith, type Odds, oddsFrom } from './odds';
import { fractionsFrom } from './sampler';

/** One of those who choose at once. Their moves are numbered from 0. */
export interface Chooser {
  /** How they are expected to choose: by a habit that they have shown, or by the rule of thumb. */
  habit: Odds;
  /** The chance that they keep to it. Otherwise they are taken to see through everyone, and to answer as well as can be. */
  trust: number;
}

/** A round in which everyone moves at once. */
export interface Simultaneous<Luck> {
  choosers: readonly Chooser[];
  /** The chooser whose move is wanted. Their `trust` should be 0. */
  me: number;
  /** Whatever else decides how the round turns out, such as the order of the later prizes. */
  sample: () => Luck;
  /** How good it is for one chooser if each makes the given move. It must not keep or change its arguments. */
  value: (moves: readonly number[], chooser: number, luck: Luck) => number;
  /** The work allowed at full effort, in calls of `value`. It is never a time, so that a seed repeats. */
  playouts: number;
}

/** The early trials are guesswork, so only this last share of them counts towards the answer. */
const SETTLED = 0.6;
/** A move with less than this share of the favourite's chance is more likely noise than part of the mix. */
const NOISE = 0.12;

/**
 * The odds with which to make each move, by regret matching: the round is tried over and over, and each chooser leans
 * towards the moves that would have done better so far. With no trust in any habit, and two choosers at odds, the
 * result nears an equilibrium. Trust turns it towards the best answer to the habits. At no effort it is one's own habit.
 */
export function mixedStrategy<Luck>(
  { choosers, me, sample, value, playouts }: Simultaneous<Luck>,
  random: Random,
  effort = 1,
): Odds {
  const fraction = fractionsFrom(random);
  const learners = choosers.map(({ habit, trust }, chooser) => ({
    chooser,
    habit,
    trust,
    odds: habit,
    regrets: habit.map(() => 0),
  }));
  const mine = at(learners, me);
  const rivals = learners.filter((one) => one !== mine && one.trust < 1 && one.habit.length > 1);
  const totals = mine.habit.map(() => 0);
  const budget = mine.habit.length > 1 ? playouts * effort : 0;
  const rivalCost = Math.max(0, ...rivals.map(({ habit }) => habit.length));
  const trials = Math.floor(budget / (mine.habit.length + rivalCost));

  function learn(learner: typeof mine, moves: number[], luck: Luck): void {
    const { chooser, odds, regrets } = learner;
    const made = at(moves, chooser);
    let expected = 0;
    const worths = odds.map((chance, move) => {
      moves[chooser] = move;
      const worth = value(moves, chooser, luck);
      expected += chance * worth;
      return worth;
    });
    moves[chooser] = made;
    worths.forEach((worth, move) => (regrets[move] = at(regrets, move) + worth - expected));
    if (regrets.some((regret) => regret > 0)) learner.odds = oddsFrom(regrets.map((one) => Math.max(0, one)));
  }

  for (const trial of range(trials)) {
    const moves = learners.map(({ habit, trust, odds }) =>
      drawFrom(fraction() <= trust ? habit : odds, fraction()),
    );
    const luck = sample();
    learn(mine, moves, luck);
    // Rivals take turns to learn, so that a large table costs no more than a small one.
    if (rivals.length > 0) learn(at(rivals, trial % rivals.length), moves, luck);
    if (trial < (1 - SETTLED) * trials - 1) continue;
    mine.odds.forEach((chance, move) => (totals[move] = at(totals, move) + chance));
  }
  return trials > 0 ? oddsFrom(totals) : mine.habit;
}

/** Draws a move from the mixed strategy. `effort` scales the budget. */
export function mixedMove<Luck>(round: Simultaneous<Luck>, random: Random, effort = 1): number {
  const odds = mixedStrategy(round, random, effort);
  const least = NOISE * Math.max(...odds);
  return drawWith(oddsFrom(odds.map((chance) => (chance < least ? 0 : chance))), random);
}
