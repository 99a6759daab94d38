// The calendar is UTC, with weeks from Monday to Sunday, so that devices in different zones agree.
const DAY = 24 * 60 * 60 * 1000;
const WEEK = 7 * DAY;
/** 1970 began on a Thursday. */
const FIRST_MONDAY = 4 * DAY;

/** When the calendar week that holds this time began. */
export const weekOf = (time: number): number =>
  FIRST_MONDAY + Math.floor((time - FIRST_MONDAY) / WEEK) * WEEK;

export const weekAfter = (time: number): number => weekOf(time) + WEEK;

const dayOfMonth = new Intl.DateTimeFormat('en', { timeZone: 'UTC', day: 'numeric' });

/** When the calendar month that holds this time began. */
export const monthOf = (time: number): number =>
  (Math.floor(time / DAY) - Number(dayOfMonth.format(time)) + 1) * DAY;
