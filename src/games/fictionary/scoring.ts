import type { Seat } from '../../engine/game';
import type { Key, Result, Round, State } from './shapes';

export const POINTS = { easy: 3, soleRight: 4, truth: 2, stumped: 2, void: -4 };

function latePoints({ late }: Round, seat: Seat): number {
  return 0 - late.filter((other) => other === seat).length;
}

/** 3a and 3b. */
function rightPoints({ right }: Round, seat: Seat): number {
  if (!right.includes(seat)) return 0;
  return right.length === 1 ? POINTS.soleRight : POINTS.easy;
}

/** Those who voted for an entry and had no hand in it. */
export function believersOf({ votes }: Round, key: Key, entry: number): Seat[] {
  return votes.flatMap((vote, seat) => (vote === entry && key[seat] !== entry ? seat : []));
}

/** 5a. */
function votePoints(round: Round, key: Key, seat: Seat): number {
  const own = key[seat] ?? null;
  const believers = own === null ? 0 : believersOf(round, key, own).length;
  if (seat === round.brainiac) return believers === 0 ? POINTS.stumped : 0;
  return believers + (round.votes[seat] === key[round.brainiac] ? POINTS.truth : 0);
}

export function pointsFor(round: Round, ending: Result['ending'], key: Key, seat: Seat): number {
  if (ending === 'void') return seat === round.brainiac ? POINTS.void : latePoints(round, seat);
  const voting = ending === 'scored' ? votePoints(round, key, seat) : 0;
  return latePoints(round, seat) + rightPoints(round, seat) + voting;
}

/** The totals, with what the round in play has brought so far. */
export function scoresOf({ totals, round }: State): number[] {
  return totals.map((total, seat) => total + latePoints(round, seat) + rightPoints(round, seat));
}
