import type { Seat, Viewer } from '../../engine/game';
import type { Connection, MatchState } from '../../session/state';
import { playText, seatsText, tableRulesText } from '../text';
import { isResting } from './viewpoint';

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
  /** The board is still showing the last step, and the next question would give away what follows. */
  lingering: boolean;
  /** A guest's line to the host. */
  uplink: Connection | undefined;
  hostName: string | undefined;
  /** The seat on autoplay that the line is to speak of. */
  automatic: Seat | undefined;
}

const text = playText.status;

function waitingStatus({ seats }: MatchState): Status {
  const awaited = seats.filter((seat) => seat.awaited);
  const deadlines = awaited.flatMap(({ deadline }) => deadline ?? []);
  const deadline = deadlines.length > 0 ? Math.min(...deadlines) : undefined;
  const [first, second] = awaited;
  if (!first) return { line: text.between };
  const absent = !second && first.control === 'player' && first.presence !== 'here';
  const line = absent ? text.waitingForAbsent(first.name) : text.waiting(awaited.map(({ name }) => name));
  return { line, deadline };
}

export function cutOffLine(uplink: Connection, hostName: string | undefined): string {
  if (uplink.status !== 'reconnecting') return text.reconnecting;
  return uplink.failure === 'broker' ? seatsText.silentHost.cutOff : seatsText.silentHost.status(hostName);
}

export function statusOf(situation: Situation): Status {
  const { match, viewer, ask, next, shared, lingering, uplink, hostName, automatic } = situation;
  const { phase, seats } = match;
  if (phase === 'over') return { line: text.over };
  if (phase === 'abandoned' || phase === 'halted' || phase === 'outdated') return { line: text.stopped };
  if (uplink && uplink.status !== 'online') return { line: cutOffLine(uplink, hostName) };
  if (phase === 'paused')
    return { line: match.motion?.dispute ? tableRulesText.dispute.status : text.paused };
  if (phase === 'shuffling') return { line: match.dealt ? text.shuffling : text.starting };
  const seat = seats[next ?? viewer ?? -1];
  if (seat && next !== undefined) return { line: text.turnOf(seat.name), deadline: seat.deadline };
  const resting = seats[automatic ?? -1];
  if (resting)
    return { line: shared ? seatsText.autoplay.statusFor(resting.name) : seatsText.autoplay.status };
  if (ask !== undefined && seat?.prompt?.optional && isResting(match)) return { line: ask };
  if (!seat || ask === undefined || !seat.awaited) return waitingStatus(match);
  if (lingering)
    return { line: shared ? text.turnOf(seat.name) : playText.yourTurn, deadline: seat.deadline };
  return { line: shared ? text.addressed(seat.name, ask) : ask, urgent: true, deadline: seat.deadline };
}
