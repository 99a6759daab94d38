interface Source {
  /** Differs whenever the board has something new to show. */
  scene: string;
  /** How long the board takes over it, in milliseconds. */
  wait: number;
}

/** Follows the moment for which a board goes on showing a step, though the view has moved on. */
export class Linger {
  private seen = $state('');

  constructor(private readonly source: () => Source) {
    // Derived, so that a change to anything else at the table does not restart the wait.
    const scene = $derived(source().scene);
    const wait = $derived(source().wait);
    $effect(() => {
      if (wait === 0 || scene === this.seen) return;
      const timer = setTimeout(() => this.skip(), wait);
      return () => clearTimeout(timer);
    });
  }

  get holding(): boolean {
    const { scene, wait } = this.source();
    return wait > 0 && scene !== this.seen;
  }

  skip(): void {
    this.seen = this.source().scene;
  }
}
