import type { BoardProps } from '../../widgets/board';
import { STAGE_MS } from './limits';
import type { Viruses } from './shapes';

export type Stage = keyof typeof STAGE_MS;
const STAGES: Stage[] = ['moves', 'fates', 'result'];

/** Walks through the turn that has just ended, though the view has moved on to the next. */
export class Playback {
  private reached = $state({ turn: 0, stage: STAGES.length });
  /** A turn that was asked for again is shown even to someone who has turned waiting off. */
  private repeated = $state<number>();

  constructor(private readonly source: () => Pick<BoardProps<Viruses>, 'view' | 'events' | 'tempo'>) {
    // A shared device mounts the board anew for each player, and each of them gets to see the turn.
    if (!source().events.some(({ type }) => type === 'turn')) this.skip();

    // Derived, so that a change to anything else at the table does not restart the wait.
    const turn = $derived(this.turn);
    const stage = $derived(this.stage);
    const tempo = $derived(this.tempo);
    $effect(() => {
      if (!stage) return;
      const next = { turn, stage: STAGES.indexOf(stage) + 1 };
      const timer = setTimeout(() => (this.reached = next), STAGE_MS[stage] * tempo);
      return () => clearTimeout(timer);
    });
  }

  private get turn(): number {
    return this.source().view.last?.turn ?? 0;
  }

  private get tempo(): number {
    const { tempo } = this.source();
    return this.repeated === this.turn ? Math.max(1, tempo) : tempo;
  }

  get stage(): Stage | undefined {
    if (this.tempo === 0) return undefined;
    return STAGES[this.reached.turn === this.turn ? this.reached.stage : 0];
  }

  skip(): void {
    this.reached = { turn: this.turn, stage: STAGES.length };
  }

  repeat(): void {
    this.repeated = this.turn;
    this.reached = { turn: this.turn, stage: 0 };
  }
}
