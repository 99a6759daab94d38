import { sameBytes } from '../../crypto/bytes';
import { hash } from '../../crypto/hash';
import type { Seat } from '../game';
import { commitmentTo, type ClaimOf } from './claims';
import type { DraftOf } from './entries';
import { Breach } from './verdict';

/** One sealed round as the log knows it: commitments, then the close, then openings. */
export class Round {
  /** Each seat's latest commit, in the order in which those were made. */
  readonly commits = new Map<Seat, ClaimOf<'commit'>>();
  /** `null` where the author opened something other than what they had committed to. */
  readonly openings = new Map<Seat, Uint8Array | null>();
  /** Seats whose author made a later commit than the one that counts. */
  readonly droppedChanges: Seat[] = [];
  closed: { index: number; time: number } | undefined;

  constructor(
    private readonly match: string,
    readonly prompt: string,
  ) {}

  commit(claim: ClaimOf<'commit'>): void {
    if (this.closed) throw new Breach('changedBid', claim.seat);
    for (const other of this.commits.values()) {
      if (sameBytes(other.commitment, claim.commitment)) throw new Breach('copiedBid', claim.seat);
    }
    this.commits.delete(claim.seat);
    this.commits.set(claim.seat, claim);
  }

  get commitments(): DraftOf<'close'>['commitments'] {
    return [...this.commits.values()].map(({ seat, commitment }) => ({ seat, commitment }));
  }

  opens(seat: Seat, opening: Uint8Array): boolean {
    const commit = this.commits.get(seat);
    return !!commit && sameBytes(commit.commitment, commitmentTo(opening, this.match, seat, this.prompt));
  }

  /** `own` are the referee's seats, which must open now. `automatic` are those that a bot may answer for. */
  close(
    draft: DraftOf<'close'>,
    place: { index: number; time: number },
    own: Seat[],
    automatic: Seat[],
  ): void {
    if (this.closed) throw new Breach('outOfOrder');
    this.commitments.forEach(({ seat, commitment }, position) => {
      const listed = draft.commitments[position];
      if (listed?.seat !== seat || !sameBytes(listed.commitment, commitment)) {
        throw new Breach('rolledBackBid', seat);
      }
      if (own.includes(seat) && !draft.opened.some((opened) => opened.seat === seat)) {
        throw new Breach('changedBid', seat);
      }
    });
    if (draft.commitments.length > this.commits.size) throw new Breach('forgedMove');
    for (const { seat, opening } of draft.opened) {
      if (this.commits.has(seat) && !this.opens(seat, opening)) throw new Breach('changedBid', seat);
      if (!this.commits.has(seat) && !automatic.includes(seat)) throw new Breach('forgedMove', seat);
    }
    this.closed = place;
    for (const { seat, opening } of draft.opened) this.openings.set(seat, opening);
  }

  reveal(claim: ClaimOf<'reveal'>, opening: Uint8Array): void {
    const { seat } = claim;
    const commit = this.commits.get(seat);
    if (!this.closed || claim.saw[0] < this.closed.index || !commit || this.openings.has(seat)) {
      throw new Breach('outOfOrder', seat);
    }
    // The author signed for what they opened, so a mismatch here is the referee's doing, not theirs.
    if (!sameBytes(claim.commitment, commitmentTo(opening, this.match, seat, this.prompt))) {
      throw new Breach('changedBid', seat);
    }
    this.openings.set(seat, sameBytes(claim.commitment, commit.commitment) ? opening : null);
    if (claim.latest > commit.counter) this.droppedChanges.push(seat);
  }

  /** Committed seats in commit order, and then bots by seat. */
  get seats(): Seat[] {
    const bots = [...this.openings.keys()].filter((seat) => !this.commits.has(seat));
    return [...this.commits.keys(), ...bots.sort((first, second) => first - second)];
  }

  /** Nobody knew all of these before the close, so a draw that mixes them in can't be foreseen. */
  salts(): Uint8Array {
    return hash('salts', ...this.seats.map((seat) => this.openings.get(seat) ?? ''));
  }
}
