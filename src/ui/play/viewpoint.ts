import type { Seat, Viewer } from '../../engine/game';
import type { MatchState } from '../../session/state';

/** This device's seats that people still play. With two or more, it is shared. */
export function playedHere(match: MatchState): Seat[] {
  return match.seats.flatMap(({ mine, control }, seat) => (mine && control !== 'left' ? [seat] : []));
}

/** Whose secrets the screen may show, given who last said that they hold the device. */
export function viewerOf(match: MatchState, holder: Viewer): Viewer {
  const players = playedHere(match);
  if (players.length < 2) return players[0] ?? null;
  // A dispute has the device passed round for votes.
  if (match.motion?.dispute) return null;
  if (holder === null || !players.includes(holder) || match.outcome) return null;
  return match.queue.length === 0 || match.queue.includes(holder) ? holder : null;
}

/** Nobody owes a move and no sealed one waits to be opened, so play goes on only when someone chooses. */
export function isResting({ seats }: MatchState): boolean {
  return seats.every(({ awaited, sealed }) => !awaited && !sealed);
}

/** Whose turn it is with a shared device. At a resting table, the first who may do anything. */
export function nextToHold(match: MatchState): Seat | undefined {
  const able = (seat: Seat): boolean => match.seats[seat]?.prompt !== undefined;
  return match.queue[0] ?? (isResting(match) ? playedHere(match).find(able) : undefined);
}
