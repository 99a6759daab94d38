import { range } from '../../engine/lists';

/** More points than a phone's chart can tell apart, or anyone would hear out from a screen reader. */
const MOST_STEPS = 60;

export interface ScoreStep {
  /** How many times the scores had changed. */
  change: number;
  scores: readonly number[];
}

/** The scores from nought to the last, thinned evenly if they changed very often. */
export function stepsOf(changes: readonly (readonly number[])[]): ScoreStep[] {
  const count = Math.min(changes.length, MOST_STEPS);
  return range(count + 1).map((step) => {
    const change = step && Math.round((step * changes.length) / count);
    return { change, scores: changes[change - 1] ?? [] };
  });
}

/** A guest can replay only the hands that have been opened, but knows the scores as they stand. */
export function endingAt(changes: number[][], scores: number[]): number[][] {
  const last = changes.at(-1) ?? [];
  return scores.some((score, seat) => score !== (last[seat] ?? 0)) ? [...changes, scores] : changes;
}
