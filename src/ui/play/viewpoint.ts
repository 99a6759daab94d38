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
  if (holder === null || !players.includes(holder) || match.outcome) return null;
  return match.queue.length === 0 || match.queue.includes(holder) ? holder : null;
}
