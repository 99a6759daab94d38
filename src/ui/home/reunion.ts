import type { Room } from '../table/room.svelte';
import { isLive } from '../fairness/standing';
import { groupsText } from '../text';

/** What became of an invitation's link. It is `offered` once the share sheet has been shown. */
export type Sent = 'offered' | 'copied' | 'unsent';

let awaited: { code: string; sent: Promise<Sent> } | undefined;

export function announceReunion(code: string, sent: Promise<Sent>): void {
  awaited = { code, sent };
}

/** At a table that was opened to invite a group again: puts the last result away, and says where the link went. */
export async function greetReunion(room: Room): Promise<void> {
  const { code, hosting, match } = room.state;
  const sending = awaited?.code === code ? awaited.sent : undefined;
  awaited = undefined;
  if (!sending) return;
  if (hosting && match && !isLive(match)) await room.attempt(room.session.toLobby());
  const sent = await sending;
  if (sent !== 'offered') room.toast = { text: groupsText[sent] };
}
