import { sameBytes } from '../../crypto/bytes';
import type { Signed } from '../../crypto/schemas';
import type { Refusal } from '../../engine/game';
import { commitmentTo, moveIn, type Claim } from '../../engine/log/claims';
import { enclosureFits, type Parcel } from '../../engine/log/enclosures';
import type { Draft } from '../../engine/log/entries';
import { promptFor } from '../../engine/play';
import { refusalOf } from '../match/business';
import type { Situation } from './duties';

/** A claim that has come from the key that holds its seat. */
export interface Submitted {
  sender: string;
  claim: Claim;
  signed: Signed;
  opening: Uint8Array;
  spares: Parcel[];
  /** The time from which it may be logged. */
  dueAt: number;
}

/** The entry that records a claim, or why the rules refuse it. The ledger makes its own checks afterwards. */
export function judgeClaim(
  { copy, kit, play }: Situation,
  { claim, signed, opening }: Submitted,
  now: number,
): Draft | Refusal {
  const { ledger } = copy;
  if (claim.kind === 'leave') {
    // A seat is not a substitute's to give up.
    return ledger.roster.sitter(claim.seat).owner
      ? { type: 'return', seat: claim.seat }
      : { type: 'leave', claim: signed };
  }
  if (claim.kind === 'autoplay') {
    return claim.on && kit.rules.barsAutoplay?.(play.options)
      ? { code: 'noAutoplay' }
      : { type: 'autoplay', claim: signed };
  }
  if (claim.kind === 'petition') {
    const { petition, seat: from } = claim;
    if (petition.type === 'award' && !play.judges(from)) return { code: 'notYourSay' };
    return refusalOf(copy, { ...petition, from }, now) ?? { type: 'petition', claim: signed };
  }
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
  if (!enclosureFits(claim.enclosure ?? {}, seat, move, ledger.notes)) return { code: 'badNote' };
  if (promptFor(play.prompts, seat, move)?.sealed) return { code: 'notYourTurn' };
  return play.refusal(seat, move, promptId) ?? { type: 'move', claim: signed, content: opening };
}
