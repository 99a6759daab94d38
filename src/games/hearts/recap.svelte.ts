import type { Card } from '../../equipment/cards';
import type { BoardProps } from '../../widgets/board';
import { penaltiesTaken, tricksFinished } from './history';
import type { Hearts } from './shapes';

type Source = Pick<BoardProps<Hearts>, 'view' | 'events'>;

/** Keeps a hand's scores up until they have been read. The next deal does not wait for that. */
export class Recap {
  /** How many hands' scores have been read. */
  private read = $state(0);
  private last = $state.raw<{ hands: number; taken: Card[][] }>();

  constructor(private readonly source: () => Source) {
    const { view, events } = source();
    // A shared device mounts the board anew for each player, perhaps just as the next hand is dealt.
    const fresh = view.phase === 'scored' || (view.sheet.length > 0 && events[0]?.type === 'dealt');
    this.read = view.sheet.length - (fresh ? 1 : 0);

    $effect.pre(() => {
      const { view: now } = source();
      if (now.phase === 'scored') this.last = { hands: now.sheet.length, taken: penaltiesTaken(now) };
      // A watcher may be a screen that nobody touches, and a player may have moved by chat or by timeout.
      else if (now.seat === null ? now.played.length > 0 : tricksFinished(now) > 0) this.dismiss();
    });
  }

  get due(): boolean {
    return this.source().view.sheet.length > this.read;
  }

  /** The point cards of the hand just scored, if this board saw it end. */
  get taken(): Card[][] | undefined {
    return this.last?.hands === this.source().view.sheet.length ? this.last.taken : undefined;
  }

  dismiss(): void {
    this.read = this.source().view.sheet.length;
  }
}
