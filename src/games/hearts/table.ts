// Hearts on the table that bots think with.
import type { Seat } from '../../engine/game';
import { cell, codeOf, HEARTS, holds, suitIn, type Code } from '../../equipment/search/masks';
import type { TrickRules, TrickTable } from '../../equipment/search/trick-table';
import { OPENING_LEAD } from './legal';
import { QUEEN, QUEEN_POINTS } from './scoring';
import { SEATS } from './shapes';

export const QUEEN_CODE = codeOf(QUEEN);
export const OPENING_CODE = codeOf(OPENING_LEAD);
export const NOBODY: Seat = -1;

export function pointsOf(card: Code): number {
  if (suitIn(card) === HEARTS) return 1;
  return card === QUEEN_CODE ? QUEEN_POINTS : 0;
}

export const TRICK_RULES: TrickRules = { trumps: -1, guarded: HEARTS, pointsOf };

export function playable(table: TrickTable): Code[] {
  if (table.played === 0) return [OPENING_CODE];
  const cards = table.playable();
  if (table.played >= SEATS) return cards;
  const harmless = cards.filter((card) => pointsOf(card) === 0);
  return harmless.length > 0 ? harmless : cards;
}

export const queenIsOut = ({ live, hand }: TrickTable): boolean =>
  holds(live, QUEEN_CODE) && !holds(hand, QUEEN_CODE);

export const pointsTaken = ({ points }: TrickTable): number =>
  cell(points, 0) + cell(points, 1) + cell(points, 2) + cell(points, 3);

/** Whether nobody else has taken a point. */
export const mayShoot = (table: TrickTable, seat: Seat): boolean =>
  cell(table.points, seat) === pointsTaken(table);
