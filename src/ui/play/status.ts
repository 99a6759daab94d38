import type { Seat, Viewer } from '../../engine/game';
import type { MatchState } from '../../session/state';
import { playText } from '../text/play.en';

export interface Status {
  line: string;
  /** The line tells the person who holds the device to do something. */
  urgent?: boolean;
  deadline?: number;
}

export interface Situation {
  match: MatchState;
  viewer: Viewer;
  /** The game's words for what the viewer can do now, if anything. */
  ask: string | undefined;
  /** The seat that a drawn curtain is waiting for. */
  next: Seat | undefined;
  shared: boolean;
  cutOff: boolean;
}

const text = playText.status;

function waitingStatus({ seats }: MatchState): Status {
  const awaited = seats.filter((seat) => seat.awaited);
  const deadlines = awaited.flatMap(({ deadline }) => deadline ?? []);
  return {
    line: awaited.length > 0 ? text.waiting(awaited.map(({ name }) => name)) : text.between,
    deadline: deadlines.length > 0 ? Math.min(...deadlines) : undefined,
  };
}

export function statusOf({ match, viewer, ask, next, shared, cutOff }: Situation): Status {
  const { phase, seats } = match;
  if (phase === 'over') return { line: text.over };
  if (phase === 'abandoned' || phase === 'halted' || phase === 'outdated') return { line: text.stopped };
  if (cutOff) return { line: text.reconnecting };
  if (phase === 'paused') return { line: text.paused };
  if (phase === 'shuffling') return { line: match.dealt ? text.shuffling : text.starting };
  const seat = seats[next ?? viewer ?? -1];
  if (seat && next !== undefined) return { line: text.turnOf(seat.name), deadline: seat.deadline };
  if (!seat || ask === undefined || !seat.awaited) return waitingStatus(match);
  return { line: shared ? text.addressed(seat.name, ask) : ask, urgent: true, deadline: seat.deadline };
}
