interface Source {
  /** How many tricks have been taken in the match. It never goes down. */
  taken: number;
  /** How long a finished trick stays up, in milliseconds. */
  wait: number;
}

/** Keeps a finished trick on the table for a moment, though the view has moved on to the next. */
export class TrickPause {
  private gathered = $state(0);

  /** `fresh` says that the latest trick was taken just before the board was mounted. */
  constructor(
    private readonly source: () => Source,
    fresh: boolean,
  ) {
    this.gathered = source().taken - (fresh ? 1 : 0);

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
    const { taken, wait } = this.source();
    return wait > 0 && taken > this.gathered;
  }

  skip(): void {
    this.gathered = this.source().taken;
  }
}
