import type { Refusal, Seat } from '../game';
import { mayBecome, USUAL_STAKES, type Stakes } from '../stakes';
import { weekOf } from '../calendar';
import type { Petition } from './claims';
import type { DraftOf, Start } from './entries';
import { partiesTo, resultOf, votersOn, type Motion } from './motion';
import type { Roster } from './roster';
import type { Ending, Remedy } from './schemas';

/** What the referee, or an arbiter, decides about the match itself. */
export type Decree = DraftOf<'stakes' | 'moribund' | 'arbiter' | 'ruling' | 'settle' | 'award'>;
/** A decree, or what a seat asks for, with that seat. */
export type Business = Decree | (Petition & { from: Seat });

export type BusinessRefusal =
  | 'stakesFixed'
  | 'motionOpen'
  | 'motionClosed'
  | 'disputedAlready'
  | 'notYourSay'
  | 'votedAlready'
  | 'votingBegun'
  | 'concerned'
  | 'notAPlayer'
  | 'awardGiven'
  | 'noAwards';

/** Where in the log a piece of business stands. `roster` and `lastStep` are as they were before it. */
export interface Moment {
  index: number;
  time: number;
  roster: Roster;
  lastStep: number;
}

export interface Award {
  seat: Seat;
  /** The key of the device that gave it. */
  by: string;
  at: number;
}

/** Something that was decided, for the table to be told. */
export type Minute = { entry: number } & (
  | { kind: 'prize'; amount: number }
  | { kind: 'exhibition' }
  | { kind: 'award'; seat: Seat; from: Seat | undefined }
  | { kind: 'moribund' | 'dispute'; result: Remedy | 'withdrawn' }
);

type Objection = BusinessRefusal | undefined;

const unless = (allowed: unknown, code: BusinessRefusal): Objection => (allowed ? undefined : code);

/** The table's own business as the log knows it: the stakes, the open motion and the FairPlay Awards. */
export class Minutes {
  stakes: Stakes;
  /** The key of the referee who set the prize, and so pays it, whoever referees later. */
  sponsor: string;
  motion: Motion | undefined;
  readonly awards: Award[] = [];
  readonly decided: Minute[] = [];
  /** By seat: the index of its latest dispute. */
  private readonly disputedAt = new Map<Seat, number>();

  constructor({ stakes = USUAL_STAKES, referee }: Start) {
    this.stakes = stakes;
    this.sponsor = referee;
  }

  /** Why this can't come next, if it can't. A device asks before it signs, and the ledger before it takes. */
  refusal(business: Business, moment: Moment): Refusal<BusinessRefusal> | undefined {
    const code = this.objection(business, moment);
    return code && { code };
  }

  /** Whether the open motion is of this kind, and ends the match as things stand. */
  allowsEnding(ending: Ending, roster: Roster): boolean {
    const { motion } = this;
    return !!motion && !!motion.dispute === (ending === 'dispute') && resultOf(motion, roster) === 'end';
  }

  /** Takes business that has no refusal. */
  take(business: Business, { index: entry, time, roster }: Moment, hash: Uint8Array): void {
    const { motion } = this;
    switch (business.type) {
      case 'stakes':
        this.restake(business.stakes, entry, roster);
        break;
      case 'moribund':
        this.motion = { entry, hash, votes: new Map() };
        break;
      case 'dispute': {
        const { from: seat, against, reason } = business;
        this.motion = { entry, hash, votes: new Map(), dispute: { seat, against, reason } };
        this.disputedAt.set(seat, entry);
        break;
      }
      case 'vote':
        motion?.votes.set(business.from, business.remedy);
        break;
      case 'arbiter':
        if (motion) motion.arbiter = business.arbiter;
        break;
      case 'ruling':
        if (motion) motion.ruling = business.remedy;
        break;
      case 'withdraw':
        this.close(entry, 'withdrawn');
        break;
      case 'settle':
        this.settle(business.remedy, entry, roster);
        break;
      case 'award': {
        const from = 'from' in business ? business.from : undefined;
        this.awards.push({ seat: business.to, by: giverOf(from, roster), at: time });
        this.decided.push({ entry, kind: 'award', seat: business.to, from });
      }
    }
  }

  private close(entry: number, result: Remedy | 'withdrawn'): void {
    this.decided.push({ entry, kind: this.motion?.dispute ? 'dispute' : 'moribund', result });
    this.motion = undefined;
  }

  private objection(business: Business, moment: Moment): Objection {
    const { motion } = this;
    switch (business.type) {
      case 'stakes':
        return unless(mayBecome(this.stakes, business.stakes), 'stakesFixed');
      case 'award':
        return this.objectionToAward('from' in business ? business.from : undefined, business.to, moment);
      case 'moribund':
        return unless(!motion, 'motionOpen');
      case 'dispute': {
        const { from, against } = business;
        const named = against === undefined || (against !== from && against < moment.roster.sitters.length);
        // Play must move on between one seat's disputes, or it could hold the match up for ever.
        const fresh = (this.disputedAt.get(from) ?? -1) < moment.lastStep;
        return (
          unless(!motion, 'motionOpen') ?? unless(fresh, 'disputedAlready') ?? unless(named, 'notAPlayer')
        );
      }
      default:
        return motion?.entry === business.motion
          ? objectionWithin(motion, business, moment.roster)
          : 'motionClosed';
    }
  }

  private objectionToAward(from: Seat | undefined, to: Seat, { roster, time }: Moment): Objection {
    const giver = giverOf(from, roster);
    const spent = this.awards.some(({ by, at }) => by === giver && weekOf(at) === weekOf(time));
    return (
      unless(this.stakes.occasion === 'regular', 'noAwards') ??
      unless(recipientsFrom(from, roster).includes(to), 'notAPlayer') ??
      unless(!spent, 'awardGiven')
    );
  }

  private restake(stakes: Stakes, entry: number, { referee }: Roster): void {
    if (stakes.occasion !== this.stakes.occasion) this.decided.push({ entry, kind: 'exhibition' });
    if (stakes.prize !== this.stakes.prize) {
      this.decided.push({ entry, kind: 'prize', amount: stakes.prize });
      this.sponsor = referee;
    }
    this.stakes = stakes;
  }

  private settle(remedy: Remedy, entry: number, roster: Roster): void {
    const calledOff = this.motion && resultOf(this.motion, roster) !== remedy;
    this.close(entry, calledOff ? 'withdrawn' : remedy);
    if (remedy === 'exhibition' && this.stakes.occasion === 'regular') {
      this.stakes = { ...this.stakes, occasion: 'exhibition' };
    }
  }
}

const giverOf = (from: Seat | undefined, roster: Roster): string =>
  from === undefined ? roster.referee : (roster.sitter(from).device ?? '');

/** Who may have an award from a seat, or else from the referee, who is the first person on its device. */
export function recipientsFrom(from: Seat | undefined, roster: Roster): Seat[] {
  const own = from ?? roster.sitters.findIndex(({ device }) => device === roster.referee);
  return roster.peoplePlaying.filter((seat) => seat !== own);
}

function objectionWithin(
  motion: Motion,
  business: Extract<Business, { motion: number }>,
  roster: Roster,
): Objection {
  const { dispute, votes, arbiter, ruling } = motion;
  switch (business.type) {
    case 'vote': {
      const counts =
        votersOn(motion, roster).includes(business.from) && (dispute ?? business.remedy !== 'exhibition');
      return unless(counts, 'notYourSay') ?? unless(!votes.has(business.from), 'votedAlready');
    }
    case 'withdraw':
      return unless(dispute?.seat === business.from, 'notYourSay');
    case 'arbiter': {
      if (!dispute) return 'motionClosed';
      const parties = partiesTo(dispute).map((seat) => roster.sitter(seat));
      const { person } = business.arbiter;
      const concerned = parties.some((party) => party.person === person || party.owner?.person === person);
      // Otherwise a host could take away a vote that was going against it.
      return unless(!arbiter && votes.size === 0, 'votingBegun') ?? unless(!concerned, 'concerned');
    }
    case 'ruling':
      return unless(arbiter, 'notYourSay') ?? unless(!ruling, 'votedAlready');
    case 'settle':
      // The referee may take back its own declaration whenever it likes.
      return unless(business.remedy === (dispute ? resultOf(motion, roster) : 'playOn'), 'notYourSay');
  }
}
