import type * as v from 'valibot';
import { verify, type Statement } from '../../crypto/signing';
import type { DraftOf } from './entries';
import type { Roster } from './roster';
import type { reignSchema } from './schemas';
import { Breach } from './verdict';

export type Reign = v.InferOutput<typeof reignSchema>;

/** Of two referees, the one with the higher term prevails, and then the one in the lower seat. */
export function outranks(first: Reign, second: Reign): boolean {
  return first.term === second.term ? first.seat < second.seat : first.term > second.term;
}

/** A vote names the log's last entry, so a winner can't go on from less than its voters had. */
export const voteStatement = (head: Uint8Array, candidate: string): Statement => ['vote', head, candidate];

/** A majority of the seated guests' devices, and at least two. */
export function quorum({ guests }: Roster): number {
  return Math.max(2, Math.floor(guests.length / 2) + 1);
}

/** Throws unless the new referee has a right to the office, given the state of the log before the entry. */
export async function vetTerm(
  { referee, basis }: DraftOf<'term'>,
  before: { roster: Roster; head: Uint8Array; handInPlay: boolean },
): Promise<void> {
  const { roster, head, handInPlay } = before;
  if (!roster.guests.includes(referee)) throw new Breach('falseTerm');
  // One guest alone must never be able to come by the cards.
  if (basis.kind === 'takeover' && handInPlay) throw new Breach('falseTerm');
  if (basis.kind !== 'votes') return;
  const voters = new Set([referee]);
  for (const { device, signature } of basis.votes) {
    const counts = roster.guests.includes(device) && !voters.has(device);
    if (!counts || !(await verify(device, voteStatement(head, referee), signature))) {
      throw new Breach('falseTerm');
    }
    voters.add(device);
  }
  if (voters.size < quorum(roster)) throw new Breach('falseTerm');
}
