import type { Refusal } from '../../engine/game';
import type { Room } from '../room';
import type { Press } from '../state';

/** How freely the table may talk now. Only a match under way can limit that, and its log has the last word. */
export function pressAt({ kit, lobby, copy }: Pick<Room, 'kit' | 'lobby' | 'copy'>): Press {
  if (!lobby?.match || copy?.settled) return 'full';
  return kit?.rules.talk?.(copy?.ledger.start.options ?? lobby.options) ?? 'full';
}

/** Watchers are bound too, since one could carry word between players, or take a seat later. */
export function barOn(press: Press, isPrivate: boolean): Refusal<'noTalk' | 'publicTalkOnly'> | undefined {
  if (press === 'none') return { code: 'noTalk' };
  return press === 'public' && isPrivate ? { code: 'publicTalkOnly' } : undefined;
}
