// How a part of the benchmark hands its figures to scripts/bench.js.
import { appendFileSync } from 'node:fs';
import { loadavg } from 'node:os';

export interface Figure {
  what: string;
  value: string;
  /** Left out, with `met`, for a figure that only explains the others. */
  target?: string;
  met?: boolean;
}

export function report(figure: Figure): void {
  console.log(`${figure.what}: ${figure.value}`);
  const file = process.env.PARLOUR_FIGURES;
  if (file) appendFileSync(file, `${JSON.stringify({ ...figure, load: loadavg()[0] })}\n`);
}

export function amount(value: number, unit = ''): string {
  const digits = Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0;
  return `${value.toLocaleString('en', { maximumFractionDigits: digits })} ${unit}`.trim();
}

export function reportAtMost(what: string, value: number, most: number, unit = ''): void {
  report({ what, value: amount(value, unit), target: `at most ${amount(most, unit)}`, met: value <= most });
}

export function reportAtLeast(what: string, value: number, least: number, unit = ''): void {
  report({
    what,
    value: amount(value, unit),
    target: `at least ${amount(least, unit)}`,
    met: value >= least,
  });
}

/** Reports how many times as large the second of two measurements is. */
export function reportRatio(what: string, [first, second]: number[], most: number, unit: string): void {
  const value = `${amount(second / first)}× (${amount(first)} to ${amount(second, unit)})`;
  report({ what, value, target: `at most ${amount(most)}×`, met: second / first <= most });
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.ceil(values.length * share) - 1];
}

/** In milliseconds. Unlike the time on the clock, it leaves out whatever else the machine is doing. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
