import { sameBytes } from '../../crypto/bytes';
import { hash } from '../../crypto/hash';
import type { Seat } from '../game';
import { commitmentTo, type ClaimOf } from './claims';
import type { DraftOf } from './entries';
import type { Roster } from './roster';
import { Breach, insist } from './verdict';

/** One sealed round as the log knows it: commitments, then the close, then openings. */
export class Round {
  /** Each seat's latest commit, in the order in which those were made. */
  readonly commits = new Map<Seat, ClaimOf<'commit'>>();
  /** `null` where the author opened something other than what they had committed to. */
  readonly openings = new Map<Seat, Uint8Array | null>();
  /** Seats whose author made a later commit than the one that counts. */
  readonly droppedChanges: Seat[] = [];
  /** Seats that changed hands after the close, whose openings play therefore need not wait for. */
  readonly excused = new Set<Seat>();
  /** `roster` says whose keys boxed the `spares`. */
  closed: { index: number; roster: Roster; spares: DraftOf<'close'>['spares'] } | undefined;

  constructor(
    private readonly match: string,
    readonly prompt: string,
  ) {}

  /** Says whether it replaces an earlier commit. */
  commit(claim: ClaimOf<'commit'>): boolean {
    if (this.closed) throw new Breach('changedBid', claim.seat);
    for (const other of this.commits.values()) {
      if (sameBytes(other.commitment, claim.commitment)) throw new Breach('copiedBid', claim.seat);
    }
    const replaces = this.commits.delete(claim.seat);
    this.commits.set(claim.seat, claim);
    return replaces;
  }

  /** A seat's new holder can't open what the last one sealed. */
  release(seat: Seat): void {
    if (this.closed) this.excused.add(seat);
    else this.commits.delete(seat);
  }

  /** Whether the round has closed, and a seat's commitment is still to be opened. */
  lacks(seat: Seat): boolean {
    return !!this.closed && this.commits.has(seat) && !this.openings.has(seat);
  }

  get commitments(): DraftOf<'close'>['commitments'] {
    return [...this.commits.values()].map(({ seat, commitment }) => ({ seat, commitment }));
  }

  opens(seat: Seat, opening: Uint8Array): boolean {
    const commit = this.commits.get(seat);
    return !!commit && sameBytes(commit.commitment, commitmentTo(opening, this.match, seat, this.prompt));
  }

  /** The referee's own seats must open now, and bots may answer only for seats that are theirs. */
  close(draft: DraftOf<'close'>, { index }: { index: number }, roster: Roster): void {
    insist(!this.closed);
    const [own, automatic] = [roster.seatsOf(roster.referee), roster.automatic];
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
    this.closed = { index, roster, spares: draft.spares };
    for (const { seat, opening } of draft.opened) this.openings.set(seat, opening);
  }

  reveal(claim: ClaimOf<'reveal'>, opening: Uint8Array): void {
    const { seat } = claim;
    const commit = this.commits.get(seat);
    insist(this.closed && claim.saw[0] >= this.closed.index && commit && this.lacks(seat), seat);
    // The author signed for what they opened, so a mismatch here is the referee's doing, not theirs.
    if (!sameBytes(claim.commitment, commitmentTo(opening, this.match, seat, this.prompt))) {
      throw new Breach('changedBid', seat);
    }
    this.openings.set(seat, sameBytes(claim.commitment, commit.commitment) ? opening : null);
    if (claim.latest > commit.counter) this.droppedChanges.push(seat);
  }

  unseal(seat: Seat, opening: Uint8Array): void {
    insist(this.lacks(seat), seat);
    if (!this.opens(seat, opening)) throw new Breach('changedBid', seat);
    this.openings.set(seat, opening);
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
