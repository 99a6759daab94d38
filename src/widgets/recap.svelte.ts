import type { Tagged, Viewer } from '../engine/game';
import { tricksFinished, type History } from '../equipment/trick-history';
import { isReplaying } from './replaying';

/** A view of a game of tricks. Its phase is `scored` between hands, and `dealt` is the event that ends that. */
interface Scored extends History {
  seat: Viewer;
  phase: string;
  sheet: readonly unknown[];
}

/** Keeps a hand's scores up until they have been read. The next deal does not wait for that. */
export class Recap<View extends Scored> {
  /** How many hands' scores have been read. */
  private read = $state(0);
  private last = $state.raw<View>();
  private readonly replaying = isReplaying();

  constructor(private readonly source: () => { view: View; events: Tagged[] }) {
    const { view, events } = source();
    // A shared device mounts the board anew for each player, perhaps just as the next hand is dealt.
    const fresh = view.phase === 'scored' || (view.sheet.length > 0 && events[0]?.type === 'dealt');
    this.read = view.sheet.length - (fresh ? 1 : 0);

    $effect.pre(() => {
      const { view: now } = source();
      if (now.phase === 'scored') this.last = now;
      // A watcher may be a screen that nobody touches, and a player may have moved by chat or by timeout.
      else if (now.seat === null ? now.played.length > 0 : tricksFinished(now) > 0) this.dismiss();
    });
  }

  get due(): boolean {
    return !this.replaying && this.source().view.sheet.length > this.read;
  }

  /** The view at the end of the hand just scored, if this board saw it end. */
  get ending(): View | undefined {
    return this.last?.sheet.length === this.source().view.sheet.length ? this.last : undefined;
  }

  dismiss(): void {
    this.read = this.source().view.sheet.length;
  }
}
