import { allowance } from '../../engine/pace';
import type { Duty, Situation } from './duties';

/**
 * Pauses play when a player has left, and goes on once the seat is taken or the table's time for finding someone
 * is up. The host may go on sooner, and with no clocks nothing else ends the wait.
 */
export function replacementDuty({ copy: { ledger }, kit, play }: Situation): Duty | undefined {
  const { lastLeave, lastPause, roster, start } = ledger;
  if (!kit.rules.awaitsReplacement || ledger.stakes.duel || !lastLeave?.claim) return undefined;
  const { seat } = lastLeave.claim;
  const wanted =
    roster.sitter(seat).control === 'left' &&
    roster.sitters.some(({ control }) => control === 'player') &&
    kit.rules.awaitsReplacement(play.view(seat));

  if (lastLeave.index > (lastPause?.index ?? 0) && wanted) {
    return { at: 0, draft: () => ({ type: 'pause', paused: true, vacancy: true }) };
  }
  if (!lastPause || !ledger.awaitsReplacement || (wanted && start.pace === 'none')) return undefined;
  const at = wanted && start.pace !== 'none' ? lastPause.time + allowance(start.pace, 'long') : 0;
  return { at, draft: () => ({ type: 'pause', paused: false }) };
}
