import type { Seat, Viewer } from '../../engine/game';
import { at } from '../../engine/lists';
import { headlineOf } from '../history/headline';
import { captionOf } from './captions';
import type { Showing } from './load';

/** A seat's eyes, a watcher's, or a watcher's with all cards up. */
export type Viewpoint = Seat | 'watcher' | 'open';

const SPEEDS = [1, 2, 4];
/** In milliseconds: the least and the most for which a caption stays up, and the time to read one character. */
const DWELL = { least: 900, most: 6000, character: 35 };

/** Where a replay has got to, from whose seat, and whether it is running. */
export class Projector {
  step = $state(0);
  playing = $state(false);
  speed = $state(1);
  viewpoint: Viewpoint = $state('watcher');
  /** Counts the jumps. A board expects one step after another, so it is mounted afresh after each. */
  cuts = $state(0);
  /** Someone has tried to make a move at this step. */
  attempted = $state(false);
  private boardFailed = false;

  readonly last = $derived.by(() => this.showing.reel.stills.length - 1);
  readonly still = $derived.by(() => at(this.showing.reel.stills, this.step));
  /** A latecomer watches until they have joined. */
  readonly viewer: Viewer = $derived(
    typeof this.viewpoint === 'number' && this.viewpoint < this.still.sitters.length ? this.viewpoint : null,
  );
  readonly caption = $derived.by(() =>
    captionOf(this.showing.reel, this.showing.text, this.step, this.viewer),
  );
  readonly result = $derived.by(() => (this.step === this.last ? headlineOf(this.showing.match) : undefined));

  constructor(readonly showing: Showing) {
    const own = showing.match.players.findIndex(({ mine }) => mine);
    if (own >= 0) this.viewpoint = own;

    $effect(() => {
      if (!this.playing) return;
      const reading = Math.min(DWELL.most, this.caption.length * DWELL.character);
      const wait = Math.max(DWELL.least, reading, this.still.linger) / this.speed;
      const next = this.step + 1;
      const timer = setTimeout(() => this.show(next), wait);
      return () => clearTimeout(timer);
    });
  }

  goTo(step: number): void {
    this.playing = false;
    this.show(step);
  }

  toggle(): void {
    if (this.step === this.last) this.show(0);
    this.playing = !this.playing && this.last > 0;
  }

  changeSpeed(): void {
    this.speed = at(SPEEDS, (SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length);
  }

  noteAttempt(): void {
    this.attempted = true;
  }

  /** Has the board tried again at the next step. */
  noteFailure(): void {
    this.boardFailed = true;
  }

  private show(wanted: number): void {
    const step = Math.max(0, Math.min(this.last, wanted));
    if (step === this.step) return;
    if (step !== this.step + 1 || this.boardFailed) this.cuts++;
    this.boardFailed = this.attempted = false;
    this.step = step;
    if (step === this.last) this.playing = false;
  }
}
