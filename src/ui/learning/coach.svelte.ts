import { untrack } from 'svelte';
import { cueFor, type Practice } from '../../engine/lesson';
import type { MatchView } from '../play/match-view.svelte';
import { coaching } from './memory';

/** Picks what to tell the learner. Each idea is told once, on their turn, and stays up until they move or dismiss it. */
export class Coach {
  private progress = $state.raw(coaching.read());
  private readonly turn = $derived.by(() => (this.shown.sent ? undefined : this.shown.question));

  /** The round is over, and the learner has yet to choose between playing on and finishing. */
  readonly offersEnd = $derived.by(() => {
    const { view, viewer, match } = this.shown;
    if (this.progress.playsOn || viewer === null || match.phase !== 'playing') return false;
    return this.practice.enough?.(view, viewer) ?? false;
  });

  readonly cue = $derived.by(() => {
    const { view, viewer } = this.shown;
    if (this.turn === undefined || viewer === null || this.offersEnd) return undefined;
    return cueFor(this.practice, view, viewer, this.progress.told);
  });

  constructor(
    private readonly shown: MatchView,
    private readonly practice: Practice,
  ) {
    const match = shown.match.id;
    if (this.progress.match !== match) this.note({ match, told: [], playsOn: false });

    let last: { turn?: string; cue?: string } = {};
    $effect.pre(() => {
      const { turn } = this;
      if (turn !== last.turn) untrack(() => this.tell(last.cue));
      last = { turn, cue: this.cue };
    });
  }

  dismiss(): void {
    this.tell(this.cue);
  }

  playOn(): void {
    this.note({ playsOn: true });
  }

  private tell(cue: string | undefined): void {
    if (cue) this.note({ told: [...this.progress.told, cue] });
  }

  private note(change: Partial<typeof this.progress>): void {
    this.progress = { ...this.progress, ...change };
    coaching.write(this.progress);
  }
}
