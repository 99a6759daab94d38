// The club's calendar is UTC, with weeks from Monday to Sunday, so that devices in different zones agree.
export { weekAfter, weekOf } from '../engine/week';

/** When the calendar month that holds this time began. */
export function monthOf(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth());
}
