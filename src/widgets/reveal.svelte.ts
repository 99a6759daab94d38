import type { Player } from './board';
import { isReplaying } from './replaying';

export interface RevealSource {
  /** How many rounds have been revealed. */
  played: number;
  /** The step that led to this view revealed one. */
  justRevealed: boolean;
  players: Player[];
  /** Milliseconds, with the tempo already counted. */
  wait: number;
}

/** Keeps a sealed round's result on the table for a moment, though the view has moved on to the next round. */
export class Reveal {
  /** How many rounds have had their moment. */
  private shown = $state(0);
  private readonly replaying = isReplaying();

  constructor(private readonly source: () => RevealSource) {
    const { played: atFirst, justRevealed, players } = source();
    // A shared device mounts the board anew for each player. Once one of them has moved, the round is old news.
    const fresh = justRevealed && !players.some(({ sealed, bot }) => sealed && !bot);
    this.shown = atFirst - (fresh ? 1 : 0);

    // Derived, so that a change to anything else at the table does not restart the wait.
    const played = $derived(source().played);
    const wait = $derived(source().wait);
    $effect(() => {
      if (played === this.shown) return;
      const timer = setTimeout(() => this.skip(), wait);
      return () => clearTimeout(timer);
    });
  }

  /** The last round is still having its moment. */
  get fresh(): boolean {
    const { played, wait, justRevealed } = this.source();
    return this.replaying ? justRevealed : wait > 0 && played > this.shown;
  }

  skip(): void {
    this.shown = this.source().played;
  }
}
