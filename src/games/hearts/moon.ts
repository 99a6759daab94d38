// Shooting the moon by rule of thumb, and seeing that someone else is.
import type { Seat } from '../../engine/game';
import {
  above,
  bestOf,
  cell,
  HEARTS,
  highestRank,
  holds,
  rankIn,
  sizeOf,
} from '../../equipment/search/masks';
import { suitIn, type Code, type Mask, type Masks } from '../../equipment/search/masks';
import type { TrickTable } from '../../equipment/search/trick-table';
import { QUEEN_POINTS } from './scoring';
import { SEATS } from './shapes';
import { mayShoot, NOBODY, pointsOf, pointsTaken, QUEEN_CODE } from './table';

/**
 * When tuning these, keep bold shooters at the table. Among bots that seldom shoot, each does better by leaving the
 * defence to the others, and the alarm drifts down until a person can shoot at will.
 */
export const MOON = {
  /** The losers with which a hand still shoots: at first, more with the queen taken, and more for each heart. */
  losers: 1,
  losersWithQueen: 1.4,
  losersPerHeart: 0.16,
  /** What a losing heart counts for, since it can't be discarded or given up for nothing. */
  heartLoser: 8.4,
  /** The rounds of a suit in which a card could be beaten, as a share of the suit's missing cards. */
  longest: 0.33,
  /** The losers, after the pass, with which a hand passes for the moon. */
  losersToPass: 2.6,
  /** What is left of a guarded card's worth as a stopper for each higher one that is out. */
  stopperFade: 0.52,
  /** How surely a player who has all the points is shooting: at first, and more by each heart and by the queen. */
  alarm: 0.15,
  alarmPerHeart: 0.13,
  alarmForQueen: 0.27,
};

/** The cards that could be beaten if the suit were led from the top. */
export function losersIn(held: Mask, out: Mask): number {
  const rounds = sizeOf(out) * MOON.longest;
  let losers = 0;
  for (let left = held, round = 0; left !== 0 && round < rounds; round++) {
    const rank = highestRank(left);
    if (above(out, rank) !== 0) losers += Math.min(1, rounds - round);
    left ^= 1 << rank;
  }
  return losers;
}

/** `live` is the cards not yet played. */
export function hasFewLosers(hand: Masks, live: Masks, most: number): boolean {
  let spare = most;
  for (let suit = HEARTS; suit >= 0 && spare >= 0; suit--) {
    const held = cell(hand, suit);
    spare -= losersIn(held, cell(live, suit) & ~held) * (suit === HEARTS ? MOON.heartLoser : 1);
  }
  return spare >= 0;
}

const queenTaken = (table: TrickTable): boolean => !holds(table.live, QUEEN_CODE) && table.pot < QUEEN_POINTS;

/** Whether the seat on turn has a hand to take all the points that are left. */
export function worthShooting(table: TrickTable): boolean {
  const taken = cell(table.points, table.turn);
  const queen = queenTaken(table);
  const hearts = queen ? taken - QUEEN_POINTS : taken;
  const spare = MOON.losers + (queen ? MOON.losersWithQueen : 0) + MOON.losersPerHeart * hearts;
  return hasFewLosers(table.hand, table.live, spare);
}

/** The other seat that has taken all the points so far, if one has. */
export function soleTaker(table: TrickTable): Seat {
  const taken = pointsTaken(table);
  for (let seat = 0; seat < SEATS && taken > 0; seat++)
    if (cell(table.points, seat) === taken && seat !== table.turn) return seat;
  return NOBODY;
}

/** How much that seat looks to be shooting, at most 1. */
export function moonAlarm(table: TrickTable): number {
  const queen = queenTaken(table);
  const hearts = pointsTaken(table) - (queen ? QUEEN_POINTS : 0);
  const alarm = MOON.alarm + MOON.alarmPerHeart * hearts + (queen ? MOON.alarmForQueen : 0);
  return Math.min(1, alarm);
}

/** How surely these cards of one suit can win a trick from a shooter: one of them must outlast all those that are higher. */
export function stopperIn(held: Mask, out: Mask): number {
  if (held === 0) return 0;
  const higher = sizeOf(above(out, highestRank(held)));
  let worth = higher < sizeOf(held) ? 1 : MOON.stopperFade * MOON.stopperFade;
  for (let count = 0; count < higher; count++) worth *= MOON.stopperFade;
  return worth;
}

/** Whether the seat on turn could still take every point, this trick's included. */
export function moonIsOpen(table: TrickTable, cards: readonly Code[]): boolean {
  return mayShoot(table, table.turn) && (table.pot === 0 || table.leadsWith(cell(cards, cards.length - 1)));
}

/** The card of a seat that means to take every point. */
export function shootingCard(table: TrickTable, cards: readonly Code[]): Code {
  const higherOut = (card: Code): number => sizeOf(above(table.out(suitIn(card)), rankIn(card)));
  const length = (card: Code): number => sizeOf(cell(table.hand, suitIn(card)));
  const lowest = cell(cards, 0);

  if (table.position === 0) {
    // A trick that must be lost is best lost early, in a suit that everyone can still follow.
    const cheapLoss = (card: Code): boolean =>
      pointsOf(card) === 0 &&
      sizeOf(table.out(suitIn(card))) >= 7 &&
      losersIn(cell(table.hand, suitIn(card)), table.out(suitIn(card))) >= 1;
    return bestOf(cards, (card) => {
      if (higherOut(card) === 0) return 20 + length(card) - (suitIn(card) === HEARTS ? 10 : 0);
      return (cheapLoss(card) ? 5 : 0) + length(card) - higherOut(card) - 10 * pointsOf(card);
    });
  }
  if (suitIn(lowest) !== table.led)
    return bestOf(cards, (card) => higherOut(card) - length(card) / 2 - 20 * pointsOf(card));

  const last = table.position === SEATS - 1;
  const winners = cards.filter((card) => table.leadsWith(card));
  const safeToLose = table.pot === 0 && table.led !== HEARTS && (last || table.played < SEATS);
  if (winners.length === 0 || (safeToLose && higherOut(lowest) > 0 && lowest !== QUEEN_CODE))
    return bestOf(cards, (card) => -card - 20 * pointsOf(card));
  return cell(winners, last ? 0 : winners.length - 1);
}
