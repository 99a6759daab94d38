import { sameBytes } from '../../crypto/bytes';
import type { Signed } from '../../crypto/schemas';
import type { Refusal } from '../../engine/game';
import { commitmentTo, moveIn, type Claim } from '../../engine/log/claims';
import type { Draft } from '../../engine/log/entries';
import { promptFor } from '../../engine/play';
import type { Situation } from './duties';

/** A claim that has come from the key that holds its seat. */
export interface Submitted {
  claim: Claim;
  signed: Signed;
  opening: Uint8Array;
}

/** The entry that records a claim, or why the rules refuse it. The ledger makes its own checks afterwards. */
export function judgeClaim(
  { copy, kit, play }: Situation,
  { claim, signed, opening }: Submitted,
): Draft | Refusal {
  const { ledger } = copy;
  if (claim.kind === 'leave') return { type: 'leave', claim: signed };
  if (claim.kind === 'reveal') return { type: 'reveal', claim: signed, opening };
  if (ledger.paused) return { code: 'paused' };
  const { seat, prompt: promptId } = claim;

  if (claim.kind === 'commit') {
    const prompt = play.prompts.find((open) => open.seat === seat && open.id === promptId && open.sealed);
    const round = ledger.round(promptId);
    if (!prompt || round.closed) return { code: 'notYourTurn' };
    if (prompt.sealed === 'first' && round.commits.has(seat)) return { code: 'alreadySealed' };
    return { type: 'commit', claim: signed };
  }

  const move = moveIn(opening, kit.rules.move);
  if (!move || !sameBytes(claim.commitment, commitmentTo(opening, ledger.id, seat, promptId))) {
    return { code: 'unreadable' };
  }
  if (promptFor(play.prompts, seat, move)?.sealed) return { code: 'notYourTurn' };
  return play.refusal(seat, move, promptId) ?? { type: 'move', claim: signed, content: opening };
}
