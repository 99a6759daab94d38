import { isReplaying } from './replaying';

interface Source {
  /** How many tricks have been taken in the match. It never goes down. */
  taken: number;
  /** The step that led to this view took one. */
  justTaken: boolean;
  /** How long a finished trick stays up, in milliseconds. */
  wait: number;
}

/** Keeps a finished trick on the table for a moment, though the view has moved on to the next. */
export class TrickPause {
  private gathered = $state(0);
  private readonly replaying = isReplaying();

  constructor(private readonly source: () => Source) {
    this.gathered = source().taken - (source().justTaken ? 1 : 0);

    // Derived, so that a change to anything else at the table does not restart the wait.
    const taken = $derived(source().taken);
    const wait = $derived(source().wait);
    $effect(() => {
      if (taken === this.gathered) return;
      const timer = setTimeout(() => this.skip(), wait);
      return () => clearTimeout(timer);
    });
  }

  get holding(): boolean {
    const { taken, wait, justTaken } = this.source();
    return this.replaying ? justTaken : wait > 0 && taken > this.gathered;
  }

  skip(): void {
    this.gathered = this.source().taken;
  }
}
