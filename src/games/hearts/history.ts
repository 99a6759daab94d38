import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import type { Card } from '../../equipment/cards';
import type { Trick } from '../../equipment/tricks';
import { isHeart, isPenalty } from './scoring';
import { SEATS, type History, type View } from './shapes';

/** The trick with this number, counted from 0, as far as it has been played. */
export function trickAt({ played, leaders }: History, index: number): Trick {
  return { leader: at(leaders, index), cards: played.slice(index * SEATS, (index + 1) * SEATS) };
}

export function tricksFinished({ played }: History): number {
  return Math.floor(played.length / SEATS);
}

/** Every trick that has been led, the unfinished one included. */
export function tricksOf(history: History): Trick[] {
  return range(Math.ceil(history.played.length / SEATS)).map((index) => trickAt(history, index));
}

/** Who plays, or played, the card at this position in the hand's history. */
export function playerOf({ leaders }: History, position: number): Seat {
  return (at(leaders, Math.floor(position / SEATS)) + position) % SEATS;
}

export function seatToPlay(history: History): Seat {
  return playerOf(history, history.played.length);
}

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

/** The hand that is on the table, counted from 0. */
export function handIndex({ sheet, phase }: Pick<View, 'sheet' | 'phase'>): number {
  return sheet.length - (phase === 'scored' ? 1 : 0);
}

export function cardsPlayedBy(history: History, seat: Seat): Card[] {
  return history.played.filter((_, position) => playerOf(history, position) === seat);
}
