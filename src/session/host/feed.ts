import { encode } from '../../crypto/encoding';
import { frameOf, viewersFor } from '../../engine/log/frame';
import type { MessageOf } from '../link/messages';
import { isAhead } from '../match/standing';
import { answerStanding, sendEntries, sendLog } from '../match/sync';
import type { Room } from '../room';
import type { Visitor } from './visitors';

/** The one place where a dealt hand's secrets leave the referee: each device gets its own seats' sights. */
function dueFrame(key: string, fed: NonNullable<Visitor['fed']>): Uint8Array | undefined {
  const { audit, ledger } = fed.copy;
  if (!ledger.hand || !audit.replay?.caughtUp) return undefined;
  const viewers = viewersFor(ledger.roster.seatsOf(key));
  const framed = [ledger.lastStep, ...viewers].join();
  if (framed === fed.framed) return undefined;
  fed.framed = framed;
  return encode(frameOf(audit.replay.play, ledger.lastStep, viewers));
}

/** Sends a visitor whatever is new. Entries are stored by now, since every task that adds one waits for that. */
export function feed(room: Room, visitor: Visitor): void {
  const { key, channel, fed } = visitor;
  if (!fed) return;
  if (fed.copy !== room.copy) {
    // If a rival log has replaced the one that it was fed, it has to ask again.
    if (fed.copy.id === room.copy?.id)
      channel.send({ type: 'standing', standing: room.standingOf(room.copy) });
    visitor.fed = undefined;
    return;
  }
  const { length } = fed.copy.ledger.lines;
  const frame = dueFrame(key, fed);
  if (frame ?? fed.entries < length) sendEntries(channel, fed.copy, fed.entries, frame);
  fed.entries = length;
}

/** Sends a visitor what it lacks of this match, or of one that ended while it slept. */
export async function answerWant(
  room: Room,
  visitor: Visitor,
  { match, standing }: MessageOf<'want'>,
): Promise<void> {
  const copy = await room.copyOf(match);
  if (!copy) return;
  const follows = copy === room.copy && !(standing && isAhead(standing, room.standingOf(copy)));
  if (!follows) {
    answerStanding(room, visitor.channel, copy, standing);
    return;
  }
  visitor.fed = { copy, entries: copy.ledger.lines.length, framed: '' };
  sendLog(visitor.channel, copy, standing, dueFrame(visitor.key, visitor.fed));
}
