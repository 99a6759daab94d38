// Weeks run from Monday to Sunday in UTC, so that devices in different zones agree.
const DAY = 24 * 60 * 60 * 1000;
const WEEK = 7 * DAY;
/** 1970 began on a Thursday. */
const FIRST_MONDAY = 4 * DAY;

/** When the calendar week that holds this time began. */
export const weekOf = (time: number): number =>
  FIRST_MONDAY + Math.floor((time - FIRST_MONDAY) / WEEK) * WEEK;

export const weekAfter = (time: number): number => weekOf(time) + WEEK;
