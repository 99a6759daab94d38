import type { Verdict } from '../../engine/log/verdict';
import type { MatchState } from '../../session/state';

/** `unchecked` is a match that stopped, or is lying in history, with some of it never opened. */
export type Standing = 'sealed' | 'verified' | 'unchecked' | 'broken';

/** While a match is `live`, it counts as verified as far as it has been opened. */
export function standingOf({ status, hands }: Verdict, live: boolean): Standing {
  if (status !== 'incomplete') return status;
  if (!live) return 'unchecked';
  return hands > 0 ? 'verified' : 'sealed';
}

export function isLive({ phase }: MatchState): boolean {
  return phase === 'shuffling' || phase === 'playing' || phase === 'paused';
}
