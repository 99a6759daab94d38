import { at } from '../../engine/lists';

/** A choice among moves whose worth depends on cards that the seat can't see. */
export interface Search<Move, Deal> {
  /** Of moves that do equally well the earliest is chosen, so the rule of thumb's should come first. */
  candidates: readonly Move[];
  /** A deal that fits what the seat has seen. */
  sample: () => Deal;
  /** Plays the move out and says how good the end is for the seat. The deal is used again, so must not change. */
  value: (move: Move, deal: Deal) => number;
  /** The work allowed at full effort, in calls of `value`. It is never a time, so that a seed repeats. */
  playouts: number;
  /** What a call of `sample` costs, in playouts, where that is too much to ignore. */
  sampleCost?: number;
}

interface Trial<Move> {
  move: Move;
  /** By deal. */
  values: number[];
  total: number;
}

/** The deals between two looks for moves that are clearly behind. */
const BATCH = 32;
/** A move is clearly behind when it trails the leader by this many standard errors. */
const CLEAR_GAP = 3.5;

/** Compares deal by deal, which takes the luck of the deal out of the difference. */
function clearlyBehind<Move>(trial: Trial<Move>, leader: Trial<Move>): boolean {
  const deals = trial.values.length;
  const gap = (leader.total - trial.total) / deals;
  const squares = trial.values.reduce(
    (total, value, deal) => total + (at(leader.values, deal) - value - gap) ** 2,
    0,
  );
  return gap > (CLEAR_GAP * Math.sqrt(squares)) / deals;
}

/** Best first. The sort is stable, so equals keep their order. */
function ranked<Move>(trials: readonly Trial<Move>[]): Trial<Move>[] {
  return trials.toSorted((first, second) => second.total - first.total);
}

/**
 * Picks the move that does best on average, by successive halving: all are tried on the same deals, and after each
 * equal share of the budget the worse half are dropped. `effort` scales the budget, and at 0 gives the first move.
 */
export function search<Move, Deal>(
  { candidates, sample, value, playouts, sampleCost = 0 }: Search<Move, Deal>,
  effort = 1,
): Move {
  let trials = candidates.map((move): Trial<Move> => ({ move, values: [], total: 0 }));
  let left = playouts * effort;
  let deals = 0;

  while (trials.length > 1) {
    const reserve = left - left / Math.ceil(Math.log2(trials.length));
    const survivors = Math.ceil(trials.length / 2);
    while (trials.length > survivors && left - trials.length - sampleCost >= reserve) {
      const deal = sample();
      for (const trial of trials) {
        const worth = value(trial.move, deal);
        trial.values.push(worth);
        trial.total += worth;
      }
      left -= trials.length + sampleCost;
      if (++deals % BATCH > 0) continue;
      const leader = at(ranked(trials), 0);
      trials = trials.filter((trial) => !clearlyBehind(trial, leader));
    }
    const kept = ranked(trials).slice(0, survivors);
    trials = trials.filter((trial) => kept.includes(trial));
  }
  return at(trials, 0).move;
}
