import type { BoardProps } from '../../widgets/board';
import { REVEAL_MS } from './rules';
import type { PureSkill, Round } from './shapes';

type Source = Pick<BoardProps<PureSkill>, 'view' | 'events' | 'players' | 'tempo'>;

/** Keeps a finished round on the table for a moment, though the view has moved on to the next prize. */
export class Reveal {
  /** How many rounds have had their moment. */
  private shown = $state(0);

  constructor(private readonly source: () => Source) {
    const { view, events, players } = source();
    // A shared device mounts the board anew for each player. Once one of them has bid, the round is old news.
    const fresh =
      events.some(({ type }) => type === 'reveal') && !players.some(({ sealed, bot }) => sealed && !bot);
    this.shown = view.rounds.length - (fresh ? 1 : 0);

    // Derived, so that a change to anything else at the table does not restart the wait.
    const played = $derived(source().view.rounds.length);
    const wait = $derived(REVEAL_MS * source().tempo);
    $effect(() => {
      if (played === this.shown) return;
      const timer = setTimeout(() => this.skip(), wait);
      return () => clearTimeout(timer);
    });
  }

  /** The round to show. The last of the match stays up for good. */
  get round(): Round | undefined {
    const { view, tempo } = this.source();
    const due = tempo > 0 && view.rounds.length > this.shown;
    return due || !view.prize ? view.rounds.at(-1) : undefined;
  }

  skip(): void {
    this.shown = this.source().view.rounds.length;
  }
}
