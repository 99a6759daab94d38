import type { Prompt } from './game';

export const PACES = ['none', 'quick', 'relaxed', 'days'] as const;
export type Pace = (typeof PACES)[number];

const SECOND = 1000;
const DAY = 24 * 60 * 60 * SECOND;

const ALLOWANCES = {
  quick: { usual: 20 * SECOND, long: 45 * SECOND },
  relaxed: { usual: 90 * SECOND, long: 180 * SECOND },
  days: { usual: 3 * DAY, long: 3 * DAY },
};

/** The milliseconds that a player has for one answer. */
export function allowance(pace: Exclude<Pace, 'none'>, clock: Prompt['clock']): number {
  if (clock === 'off') return Infinity;
  if (typeof clock === 'number') return clock * SECOND;
  return ALLOWANCES[pace][clock ?? 'usual'];
}

/** How long the table has to answer a motion. That has an end even where moves have no clock. */
export const MOTION_PERIODS: Record<Pace, number> = {
  none: 300 * SECOND,
  quick: 60 * SECOND,
  relaxed: 180 * SECOND,
  days: 3 * DAY,
};
