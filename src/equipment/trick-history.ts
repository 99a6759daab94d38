import type { Seat } from '../engine/game';
import { at, range } from '../engine/lists';
import type { Card } from './cards';
import type { Trick } from './tricks';

const SEATS = 4;

/** The play of a hand of tricks at a table of four, which everyone has seen. */
export interface History {
  /** Every card played, in order. Each four are a trick. */
  played: Card[];
  /** Who leads each trick. The taker of one trick is the entry for the next, even after the last. */
  leaders: Seat[];
}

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

export function cardsPlayedBy(history: History, seat: Seat): Card[] {
  return history.played.filter((_, position) => playerOf(history, position) === seat);
}

/** The hand that is on the table, counted from 0. `sheet` has a row for each hand that has been scored. */
export function handIndex({ sheet, phase }: { sheet: readonly unknown[]; phase: string }): number {
  return sheet.length - (phase === 'scored' ? 1 : 0);
}
