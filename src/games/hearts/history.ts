import { at, range } from '../../engine/lists';
import type { Card } from '../../equipment/cards';
import { trickAt, tricksFinished, type History } from '../../equipment/trick-history';
import { isHeart, isPenalty } from './scoring';
import { SEATS } from './shapes';

/** Any heart breaks hearts. The queen of spades does not. */
export function heartsBroken(played: readonly Card[]): boolean {
  return played.some(isHeart);
}

/** The point cards that each seat has taken in the first `tricks` tricks. */
export function penaltiesTaken(history: History, tricks: number = tricksFinished(history)): Card[][] {
  const taken = range(SEATS).map((): Card[] => []);
  for (const index of range(tricks)) {
    at(taken, at(history.leaders, index + 1)).push(...trickAt(history, index).cards.filter(isPenalty));
  }
  return taken;
}
