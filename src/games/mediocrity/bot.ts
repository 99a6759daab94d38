import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at, range, sum } from '../../engine/lists';
import type { BySeat, Mediocrity, View } from './shapes';
import { liveScores, pointsNeeded, pointsScored, sift } from './sifting';

/** How many rounds, and how many endings from each, a level imagines. Few make for a rough guess. */
const IMAGINED = { easy: 4, medium: 40, hard: 40 };
/** At a large table only this many numbers are weighed, beside the two ends of the range. */
const MOST_WEIGHED = 10;
/** An imagined ending that is still undecided after this many extra points is given up. */
const MOST_EXTRA_POINTS = 6;

/** A number is good if it falls short of the best by no more than this share of the worst one's shortfall. */
const TOLERANCE = 0.4;

/** A rival picks near one of their recent numbers half the time, and otherwise anything. */
function guessPicks(view: View, random: Random): BySeat {
  const { recent, highest } = view;
  return liveScores(view).map((score, seat) => {
    if (score === null) return null;
    const habit = recent.length > 0 && random.random(2) === 0 ? random.pick(recent).picks[seat] : null;
    return habit ? Math.min(highest, Math.max(1, habit + random.random(3) - 1)) : 1 + random.random(highest);
  });
}

/** The viewer's chance of winning if this round's point goes to the scorer, and later ones to anybody. */
function prospects(view: View, scorer: Seat | null, trials: number, random: Random): number {
  const before = liveScores(view);
  const toCome = pointsNeeded(view) - pointsScored(view) - (scorer === null ? 0 : 1);
  const wins = range(trials).filter(() => {
    const scores = [...before];
    const award = (seat: Seat): number => (scores[seat] = (scores[seat] ?? 0) + 1);
    if (scorer !== null) award(scorer);
    for (let point = 0; point < toCome; point++) award(random.pick(view.playing));
    for (let extra = 0; extra < MOST_EXTRA_POINTS; extra++) {
      const { seat } = sift(scores);
      if (seat !== null) return seat === view.viewer;
      award(random.pick(view.playing));
    }
    return false;
  });
  return wins.length / trials;
}

/** Weighs each number by who would take the point, since a point can be the last thing that a player wants. */
function bestNumber(view: View, me: Seat, trials: number, random: Random): number {
  // Rivals with equal scores are alike, so one of them stands for all.
  const known = new Map<number | 'me' | 'nobody', number>();
  function worthOf(scorer: Seat | null): number {
    const kind = scorer === null ? 'nobody' : scorer === me ? 'me' : at(view.scores, scorer);
    const worth = known.get(kind) ?? prospects(view, scorer, 3 * trials, random);
    known.set(kind, worth);
    return worth;
  }

  const guesses = range(trials).map(() => guessPicks(view, random));
  const numbers = range(view.highest).map((below) => below + 1);
  const spread = Math.floor(Math.max(0, view.highest - MOST_WEIGHED) / 2);
  const weighed = [...new Set([1, view.highest, ...numbers.slice(spread, spread + MOST_WEIGHED)])];
  const worths = weighed.map((number) =>
    sum(guesses.map((picks) => worthOf(sift(picks.with(me, number)).seat))),
  );

  // Bots that all took the best number would keep tying, so any good one may be drawn.
  const [worst, best] = [Math.min(...worths), Math.max(...worths)];
  return random.pick(weighed.filter((_, index) => best - at(worths, index) <= TOLERANCE * (best - worst)));
}

export const bot: Bot<Mediocrity> = (view, level, random) => ({
  type: 'pick',
  number:
    level === 'random' || view.viewer === null
      ? 1 + random.random(view.highest)
      : bestNumber(view, view.viewer, IMAGINED[level], random),
});
