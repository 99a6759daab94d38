import { at, range, sum } from '../engine/lists';

export interface Series {
  name: string;
  /** Any CSS colour. */
  colour: string;
  /** One for each step. */
  values: readonly number[];
}

const MOST_INTERVALS = 5;

/** Round whole numbers, evenly spaced, that take in zero and every value. */
export function ticksFor(values: readonly number[]): number[] {
  const least = values.reduce((low, value) => Math.min(low, value), 0);
  const most = values.reduce((high, value) => Math.max(high, value), least + 1);
  const rough = Math.max(1, (Math.max(most, 0) - least) / MOST_INTERVALS);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const interval = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const first = Math.floor(least / interval);
  const last = Math.max(0, Math.ceil(most / interval));
  return range(last - first + 1).map((index) => (first + index) * interval);
}

/** Moves labels as little as it can from where they are wanted, to be `gap` apart between `low` and `high`. */
export function spread(wanted: readonly number[], gap: number, low: number, high: number): number[] {
  const startOf = (run: number[]): number => {
    const ideal = sum(run.map((label, place) => at(wanted, label) - place * gap)) / run.length;
    return Math.max(low, Math.min(ideal, high - (run.length - 1) * gap));
  };
  // Labels that would overlap join into a run, which then moves as one.
  const runs: number[][] = [];
  for (const label of range(wanted.length).sort((first, second) => at(wanted, first) - at(wanted, second))) {
    let run = [label];
    for (
      let above = runs.at(-1);
      above && startOf(above) + above.length * gap > startOf(run);
      above = runs.at(-1)
    ) {
      run = [...above, ...run];
      runs.pop();
    }
    runs.push(run);
  }
  const places = [...wanted];
  for (const run of runs) run.forEach((label, place) => (places[label] = startOf(run) + place * gap));
  return places;
}
