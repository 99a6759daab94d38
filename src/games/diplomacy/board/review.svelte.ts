import { entryAt } from '../../../equipment/chronicle';
import type { BoardProps } from '../../../widgets/board';
import type { Diplomacy, Turn } from '../shapes';
import { latestTurns } from './past';

const SEEN = 'seen';

/** Which past phases the map is showing: the latest until the player gets to work, or one that they went back to. */
export class Review {
  /** A place in the history. Its length stands for the present. */
  index = $state<number>();

  readonly length = $derived.by(() => this.source().view.history.length);
  readonly latest: Turn[] = $derived.by(() => latestTurns(this.source().view));

  /** The phase that the player has gone back to. */
  readonly turn: Turn | undefined = $derived.by(() =>
    this.index !== undefined && this.index < this.length
      ? entryAt(this.source().view.history, this.index)
      : undefined,
  );

  /** Whether the latest results are still to be put away. */
  readonly fresh = $derived.by(
    () => this.length > 0 && this.source().drafts.get(SEEN) !== String(this.length),
  );

  constructor(private readonly source: () => Pick<BoardProps<Diplomacy>, 'view' | 'drafts'>) {}

  dismiss(): void {
    if (this.fresh) this.source().drafts.set(SEEN, String(this.length));
  }

  /** Goes back to the last movement. */
  enter(): void {
    this.index = this.length - this.latest.length;
  }

  leave(): void {
    this.index = undefined;
  }
}
