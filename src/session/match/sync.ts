import type { Signed } from '../../crypto/schemas';
import type { Channel } from '../link/channel';
import type { Room } from '../room';
import type { MatchCopy } from './copy';
import { isAhead, sharedLength, type Standing } from './standing';

/** Small enough that checking one batch does not hold up the screen. */
const BATCH = { entries: 100, bytes: 128 * 1024 };

export function sendEntries(channel: Channel, copy: MatchCopy, from: number, frame?: Uint8Array): void {
  const match = copy.id;
  let entries: Signed[] = [];
  let bytes = 0;
  for (const { signed } of copy.ledger.lines.slice(from)) {
    if (entries.length >= BATCH.entries || bytes >= BATCH.bytes) {
      channel.send({ type: 'log', match, entries, more: true });
      [entries, bytes] = [[], 0];
    }
    entries.push(signed);
    bytes += signed.body.length;
  }
  channel.send({ type: 'log', match, entries, frame });
}

/** Sends what the other lacks, after the last entry that both should have, so that it can see that they agree. */
export function sendLog(
  channel: Channel,
  copy: MatchCopy,
  theirs: Standing | undefined,
  frame?: Uint8Array,
): void {
  const shared = theirs ? sharedLength(copy.standing(false), theirs) : 0;
  sendEntries(channel, copy, Math.max(0, shared - 1), frame);
}

/** Sends this device's log, or asks for the other's if that is ahead. */
export function answerStanding(
  room: Room,
  channel: Channel,
  copy: MatchCopy,
  theirs: Standing | undefined,
): void {
  const standing = room.standingOf(copy);
  if (theirs && isAhead(theirs, standing)) channel.send({ type: 'standing', standing });
  else sendLog(channel, copy, theirs);
}
