export const POINTS_TO_WIN = 10;
export const OPENING_MOVES = 3;
export const LAST_TURN_TO_JOIN = 10;
export const FIRST_GENOCIDE = 11;
export const LAST_TURN = 100;

/** How long the board shows each part of a turn: the moves, who lives and dies, and the new grid. */
export const STAGE_MS = { moves: 1300, fates: 1100, result: 1000 };
