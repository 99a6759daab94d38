import type { Seat, Viewer } from '../../engine/game';
import type { MatchState } from '../../session/state';
import { nextToHold, playedHere, viewerOf } from './viewpoint';

/** Keeps track of who holds the device. It is never stored, so a reload always finds the curtain drawn. */
export class Curtain {
  private holder: { match: string; seat: Seat } | undefined = $state.raw();
  /** A seat that has asked for the device out of turn, and keeps it for as long as this prompt of its stands. */
  private loan: { seat: Seat; prompt: string } | undefined = $state.raw();

  readonly borrower: Seat | undefined = $derived.by(() => {
    const { seat = -1, prompt } = this.loan ?? {};
    return prompt !== undefined && this.match()?.seats[seat]?.prompt?.id === prompt ? seat : undefined;
  });

  readonly viewer: Viewer = $derived.by(() => {
    const match = this.match();
    const holder = match && this.holder?.match === match.id ? this.holder.seat : null;
    const open = match && !match.outcome && this.noSecrets() ? (this.borrower ?? match.queue[0]) : undefined;
    if (open !== undefined) return open;
    if (this.borrower !== undefined) return holder === this.borrower ? holder : null;
    return match ? viewerOf(match, holder) : null;
  });

  constructor(
    private readonly match: () => MatchState | undefined,
    private readonly noSecrets: () => boolean,
  ) {
    // Once the curtain has fallen the device may be in anyone's hands, so only a tap lifts it again.
    $effect.pre(() => {
      if (this.viewer === null) this.holder = undefined;
    });
  }

  get players(): Seat[] {
    const match = this.match();
    return match ? playedHere(match) : [];
  }

  /** The seat that the drawn curtain is waiting for. */
  get next(): Seat | undefined {
    const match = this.match();
    return match && this.viewer === null && this.players.length > 1 ? nextToHold(match) : undefined;
  }

  /** The seats that could do something now, such as interrupt or concede, though play does not wait for them. */
  get bystanders(): Seat[] {
    const match = this.match();
    if (!match || this.players.length < 2) return [];
    return this.players.filter(
      (seat) => match.seats[seat]?.prompt && !match.queue.includes(seat) && seat !== this.viewer,
    );
  }

  /** Draws the curtain, for a bystander or else for whoever's turn it is. */
  passTo(seat?: Seat): void {
    const prompt = this.match()?.seats[seat ?? -1]?.prompt?.id;
    this.loan = seat !== undefined && prompt !== undefined ? { seat, prompt } : undefined;
    this.holder = undefined;
  }

  lift(seat: Seat): void {
    const match = this.match();
    if (match) this.holder = { match: match.id, seat };
  }
}
