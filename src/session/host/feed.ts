import { encode } from '../../crypto/encoding';
import type { Signed } from '../../crypto/schemas';
import { isStep } from '../../engine/log/entries';
import { frameOf, viewersFor } from '../../engine/log/frame';
import type { Line } from '../../engine/log/ledger';
import { loadSummary } from '../history';
import type { MatchCopy } from '../match/copy';
import { loadLog } from '../match/stored-log';
import type { RequestOf } from '../messages';
import type { Room } from '../room';
import type { Visitor } from './visitors';

const ENTRIES_PER_MESSAGE = 100;

/** The one place where a dealt hand's secrets leave the referee: each device gets its own seats' sights. */
function frameFor({ audit, ledger }: MatchCopy, key: string): Uint8Array | undefined {
  if (!ledger.hand || !audit.replay?.caughtUp) return undefined;
  return encode(frameOf(audit.replay.play, ledger.lastStep, viewersFor(ledger.roster.seatsOf(key))));
}

export function feedLine(copy: MatchCopy, line: Line, visitors: Visitor[]): void {
  for (const { key, channel, following } of visitors) {
    if (following !== copy.id) continue;
    const frame = isStep(line.says) ? frameFor(copy, key) : undefined;
    channel.send({ type: 'log', match: copy.id, entries: [line.signed], frame });
  }
}

/** Sends a visitor what it lacks of this match, or of one that ended while it slept. */
export async function feedBacklog(
  room: Room,
  visitor: Visitor,
  { match, from }: RequestOf<'want'>,
): Promise<void> {
  const current = room.copy?.id === match ? room.copy : undefined;
  const log = current ? current.ledger.lines.map(({ signed }) => signed) : await earlierLog(room, match);
  if (current) visitor.following = match;
  // The last entry that the visitor has goes too, so that it can see that the two logs agree.
  const missing = log.slice(Math.max(0, Math.min(from, log.length) - 1));
  while (missing.length > ENTRIES_PER_MESSAGE) {
    visitor.channel.send({ type: 'log', match, entries: missing.splice(0, ENTRIES_PER_MESSAGE), more: true });
  }
  visitor.channel.send({
    type: 'log',
    match,
    entries: missing,
    frame: current && frameFor(current, visitor.key),
  });
}

async function earlierLog({ device: { store }, matches }: Room, match: string): Promise<Signed[]> {
  const summary = matches.includes(match) ? await loadSummary(store, match) : undefined;
  return summary ? loadLog(store, summary) : [];
}
