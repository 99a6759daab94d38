import { MOTION_PERIODS, type Pace } from '../../engine/pace';

const HOUR = 3600;
const DAY = 24 * HOUR;

/** Minutes and seconds, or once that is too long to read, whole hours or days. `days` is the plural. */
export function timeLeft(seconds: number, days: string): string {
  if (seconds >= 2 * DAY) return `${Math.round(seconds / DAY)} ${days}`;
  if (seconds >= HOUR) return `${Math.round(seconds / HOUR)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The time allowed for a move. Both units are plurals. */
export function timeAllowed(milliseconds: number, units: { seconds: string; days: string }): string {
  const seconds = milliseconds / 1000;
  return seconds >= DAY ? `${seconds / DAY} ${units.days}` : `${seconds} ${units.seconds}`;
}

/** How long the table has to answer a motion. `minutes` and `days` are plurals. */
export function motionPeriod(pace: Pace, units: { aMinute: string; minutes: string; days: string }): string {
  const seconds = MOTION_PERIODS[pace] / 1000;
  if (seconds >= DAY) return `${seconds / DAY} ${units.days}`;
  return seconds === 60 ? units.aMinute : `${seconds / 60} ${units.minutes}`;
}
