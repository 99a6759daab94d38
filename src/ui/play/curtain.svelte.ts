import type { Seat, Viewer } from '../../engine/game';
import type { MatchState } from '../../session/state';
import { playedHere, viewerOf } from './viewpoint';

/** Keeps track of who holds the device. It is never stored, so a reload always finds the curtain drawn. */
export class Curtain {
  private holder: { match: string; seat: Seat } | undefined = $state.raw();

  readonly viewer: Viewer = $derived.by(() => {
    const match = this.match();
    return match ? viewerOf(match, this.holder?.match === match.id ? this.holder.seat : null) : null;
  });

  constructor(private readonly match: () => MatchState | undefined) {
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
    return this.viewer === null && this.players.length > 1 ? this.match()?.queue[0] : undefined;
  }

  lift(seat: Seat): void {
    const match = this.match();
    if (match) this.holder = { match: match.id, seat };
  }
}
