// What a device can tell of the table's own business from its copy of the match.
import type { Refusal, Seat } from '../../engine/game';
import { recipientsFrom, type Business } from '../../engine/log/minutes';
import { objectionsNeeded, votersOn } from '../../engine/log/motion';
import type { Remedy } from '../../engine/log/schemas';
import { cleanName, cleanText } from '../names';
import type { Giver, MotionState } from '../state';
import type { MatchCopy } from './copy';

/** The seats of this device that may give a FairPlay Award as a judge would. */
function judgesHere({ seats, ledger, display, kit }: MatchCopy): Seat[] {
  const sight = display.frame?.sights[0];
  const umpire = sight && kit?.rules.umpire?.(sight.view);
  return seats.filter((seat) => ledger.roster.sitter(seat).role === 'judge' || seat === umpire);
}

export function giversAt(copy: MatchCopy): Giver[] {
  const { roster } = copy.ledger;
  const judges = judgesHere(copy);
  // They share one key and so one award, and a judge has the better claim to give it.
  const givers = judges.length === 0 && copy.refereedHere ? [undefined] : judges;
  return givers.map((seat) => ({ seat, recipients: recipientsFrom(seat, roster) }));
}

/** Why the log would not take this next. */
export function refusalOf(copy: MatchCopy, business: Business, now: number): Refusal | undefined {
  const { ledger, settled, audit } = copy;
  if (settled || audit.replay?.play.outcome) return { code: 'matchOver' };
  const { lines, roster, lastStep, minutes } = ledger;
  return minutes.refusal(business, { index: lines.length, time: now, roster, lastStep });
}

/** A seat's vote, even while it is on its way from this device. */
function voteOf({ ledger, outbox }: MatchCopy, seat: Seat): Remedy | undefined {
  const { motion } = ledger.minutes;
  const sent = outbox.unlogged.flatMap(({ claim }) => {
    const petition = claim.kind === 'petition' && claim.seat === seat ? claim.petition : undefined;
    return petition?.type === 'vote' && petition.motion === motion?.entry ? [petition.remedy] : [];
  });
  return motion?.votes.get(seat) ?? sent[0];
}

export function describeMotion(copy: MatchCopy, deadline: number | undefined): MotionState | undefined {
  const { roster, minutes } = copy.ledger;
  const { motion } = minutes;
  if (!motion || copy.settled) return undefined;
  const { entry, dispute, arbiter } = motion;
  const voters = votersOn(motion, roster).map((seat) => ({ seat, vote: voteOf(copy, seat) }));
  return {
    entry,
    dispute: dispute && { ...dispute, reason: cleanText(dispute.reason) },
    arbiter: arbiter && { ...arbiter, name: cleanName(arbiter.name) },
    voters,
    objectionsNeeded: objectionsNeeded(voters.length),
    deadline,
  };
}
