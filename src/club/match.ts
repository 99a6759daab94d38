import type { Seat } from '../engine/game';
import type { Level } from '../engine/kit';
import type { Ending } from '../engine/log/schemas';
import type { Verdict } from '../engine/log/verdict';
import type { Rewards } from '../engine/rewards';
import type { Role } from '../engine/roles';
import type { Stakes } from '../engine/stakes';

export interface Attendee {
  name: string;
  /** The key of the device that they played from. Bots have none, and nor do the oldest records. */
  key?: string;
}

export interface Participant extends Attendee {
  bot: boolean;
  mine: boolean;
  role?: Role;
  level?: Level;
  /** They had left for good by the end. */
  left?: boolean;
}

/** The part of a stored match's summary from which everything in the club is worked out. */
export interface ClubMatch {
  id: string;
  game: string;
  /** Whoever held each seat at the end, so that a substitute who wins has the win. */
  players: Participant[];
  /** How many players there were at the start. */
  starters?: number;
  /** Whoever's device refereed at the end. One with no seat has an empty name. */
  referee?: Attendee;
  startedAt: number;
  /** The time of the last entry, by the referee's clock, so that every device orders matches alike. */
  playedAt?: number;
  status: 'unfinished' | 'finished' | 'abandoned';
  /** Set on a match that was abandoned as moribund, or to settle a dispute. */
  ending?: Ending;
  scores: number[];
  winners: Seat[];
  verdict: Pick<Verdict, 'status'>;
  stakes?: Stakes;
  /** Whoever refereed when the prize was set, and so pays it. */
  sponsor?: Attendee;
  rewards?: Rewards;
  /** The FairPlay Awards that a referee or judge gave: the seat that had each, the key that gave it, and when. */
  awards?: { seat: Seat; by: string; at: number }[];
}

export const timeOf = ({ playedAt, startedAt }: ClubMatch): number => playedAt ?? startedAt;

export function oldestFirst<Match extends ClubMatch>(matches: readonly Match[]): Match[] {
  return matches.toSorted(
    (first, second) => timeOf(first) - timeOf(second) || (first.id < second.id ? -1 : 1),
  );
}

/** A match counts for the club once it has a result that the audit has not found wrong. */
export const counts = ({ status, verdict }: ClubMatch): boolean =>
  status === 'finished' && verdict.status !== 'broken';

/** A seat that wins after its player has left for good was won by a bot. */
export const hasWon = ({ winners, players }: ClubMatch, seat: Seat): boolean =>
  winners.includes(seat) && !players[seat]?.left;
