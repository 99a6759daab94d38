// A question put to the table: is the match moribund (rule 1250.1 XII), or what is to come of a dispute (X)?
import type { Statement } from '../../crypto/signing';
import type { Seat } from '../game';
import type { Roster } from './roster';
import type { Remedy } from './schemas';

export interface Dispute {
  seat: Seat;
  /** Whose play it is about, if anyone's. */
  against: Seat | undefined;
  reason: string;
}

export interface Arbiter {
  name: string;
  person: string;
  device: string;
}

export interface Motion {
  /** The index and hash of the entry that opened it. */
  entry: number;
  hash: Uint8Array;
  /** Without this it is a declaration that the match is moribund, to which `playOn` is an objection. */
  dispute?: Dispute;
  votes: Map<Seat, Remedy>;
  arbiter?: Arbiter;
  ruling?: Remedy;
}

/** An arbiter may have no seat, and so signs this in place of a claim. */
export const rulingStatement = ({ hash }: Motion, remedy: Remedy): Statement => ['ruling', hash, remedy];

export const partiesTo = ({ seat, against }: Dispute): Seat[] =>
  against === undefined ? [seat] : [seat, against];

/** The players vote on a moribund match. A dispute goes to those not concerned, or failing them to the other side. */
export function votersOn({ dispute, arbiter }: Motion, roster: Roster): Seat[] {
  const { people, peoplePlaying } = roster;
  if (!dispute) return peoplePlaying;
  if (arbiter) return [];
  const unconcerned = people.filter((seat) => !partiesTo(dispute).includes(seat));
  const others = people.filter((seat) => seat !== dispute.seat);
  return [unconcerned, others].find(({ length }) => length > 0) ?? people;
}

export const objectionsNeeded = (players: number): number => Math.max(1, Math.ceil(players / 3));

/** The strongest remedy that more than half would accept, so a tie accepts the play as it stands. */
function majorityOf(votes: Remedy[]): Remedy {
  const carries = (...remedies: Remedy[]): boolean =>
    2 * votes.filter((vote) => remedies.includes(vote)).length > votes.length;
  if (carries('end')) return 'end';
  return carries('end', 'exhibition') ? 'exhibition' : 'playOn';
}

/** What a motion comes to if time is up now, or if all who have not voted were to choose `rest`. */
export function resultOf(motion: Motion, roster: Roster, rest?: Remedy): Remedy {
  if (motion.arbiter) return motion.ruling ?? rest ?? 'playOn';
  const voters = votersOn(motion, roster);
  const votes = voters.flatMap((seat) => motion.votes.get(seat) ?? rest ?? []);
  if (motion.dispute) return majorityOf(votes);
  return votes.filter((vote) => vote === 'playOn').length >= objectionsNeeded(voters.length)
    ? 'playOn'
    : 'end';
}

/** Whether nothing that is still to come could change the result. */
export function isDecided(motion: Motion, roster: Roster): boolean {
  return resultOf(motion, roster, 'playOn') === resultOf(motion, roster, 'end');
}
