import { isReplaying } from '../../widgets/replaying';
import type { FinishedRound, View } from './shapes';

/** Keeps a finished round on the board until the viewer has seen it, though the view has moved on. */
export class Recap {
  /** How many rounds need no more showing. */
  private seen = $state(0);
  /** An earlier round that was asked for. */
  private recalled = $state<number>();
  private readonly replaying = isReplaying();

  constructor(private readonly view: () => View) {}

  /** The last round, while it is news: nobody has played since, or at least not the viewer. */
  private get news(): number | undefined {
    const { finished, round, viewer, ending } = this.view();
    if (finished.length === 0) return undefined;
    if (ending) return ending.by === 'points' ? finished.length - 1 : undefined;
    const playedSince = round.turns > (this.replaying || viewer === null || viewer === round.starter ? 0 : 1);
    return this.seen < finished.length && !playedSince ? finished.length - 1 : undefined;
  }

  get index(): number | undefined {
    return this.recalled ?? this.news;
  }

  get shown(): FinishedRound | undefined {
    return this.view().finished[this.index ?? -1];
  }

  get isRecalled(): boolean {
    return this.recalled !== undefined;
  }

  recall(index: number): void {
    this.recalled = index;
  }

  dismiss(): void {
    if (this.recalled === undefined) this.seen = this.view().finished.length;
    this.recalled = undefined;
  }
}
