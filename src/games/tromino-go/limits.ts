export const POINTS_TO_WIN = 7;
export const LETTERS = 3;
export const OPENING_PIECES = 4;
export const ALL_PIECES = 30;
export const MOST_PASSES = 6;
export const MOST_MOVING_TURNS = 60;
/** How far from square 0,0 a round may start. Where it starts makes no difference to play. */
export const START_RANGE = 100;

/** Long enough to see what was surrounded. */
export const RECAP_MS = 3500;
