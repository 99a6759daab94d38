import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import type { View } from './shapes';
import { liveScores, pointsNeeded, pointsScored, sift } from './sifting';

/** A seat's chance of winning the match if this round's point goes to the scorer. */
export type Prospects = (seat: Seat, scorer: Seat | null) => number;

/** An imagined ending that is still undecided after this many extra points is given up. */
const MOST_EXTRA_POINTS = 6;

/** Imagines so many endings for each scorer, in which the later points go to anybody. */
export function prospectsOf(view: View, endings: number, random: Random): Prospects {
  const before = liveScores(view);
  const toCome = pointsNeeded(view) - pointsScored(view);

  function winnerAfter(scorer: Seat | null): Seat | null {
    const scores = [...before];
    const award = (seat: Seat): number => (scores[seat] = (scores[seat] ?? 0) + 1);
    if (scorer !== null) award(scorer);
    for (let point = scorer === null ? 0 : 1; point < toCome; point++) award(random.pick(view.playing));
    for (let extra = 0; extra < MOST_EXTRA_POINTS; extra++) {
      const { seat } = sift(scores);
      if (seat !== null) return seat;
      award(random.pick(view.playing));
    }
    return null;
  }

  // Players with equal scores are alike, so one scorer stands for them all, and the others pool their wins.
  const winnersByScore = new Map<number | null, { scorer: Seat | null; winners: (Seat | null)[] }>();
  function chancesAfter(scorer: Seat | null): number[] {
    const score = scorer === null ? null : at(before, scorer);
    const imagined = winnersByScore.get(score) ?? {
      scorer,
      winners: range(endings).map(() => winnerAfter(scorer)),
    };
    winnersByScore.set(score, imagined);
    const wins = before.map(() => 0);
    for (const winner of imagined.winners) if (winner !== null) wins[winner] = at(wins, winner) + 1 / endings;
    return before.map((own, seat) => {
      if (seat === scorer) return at(wins, imagined.scorer ?? seat);
      const alike = wins.filter((_, other) => other !== imagined.scorer && before[other] === own);
      return sum(alike) / alike.length;
    });
  }

  const known = new Map<Seat | null, number[]>();
  return (seat, scorer) => {
    let chances = known.get(scorer);
    if (!chances) known.set(scorer, (chances = chancesAfter(scorer)));
    return at(chances, seat);
  };
}
