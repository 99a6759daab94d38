import type { Clock } from '../ports';
import type { Presence } from '../state';

export const BEAT = 1000;
/** The silence after which a peer no longer counts as here. */
export const QUIET = 3500;
const GONE = 15_000;

export function presenceAfter(silence: number): Presence {
  return silence < QUIET ? 'here' : silence < GONE ? 'reconnecting' : 'away';
}

/** Calls `onBeat` every beat, telling it whether this device has slept since the last. Gives its stop. */
export function startHeartbeat(clock: Clock, onBeat: (slept: boolean) => void): () => void {
  let cancel: () => void;
  function schedule(): void {
    const before = clock.now();
    cancel = clock.after(BEAT, () => {
      schedule();
      const passed = clock.now() - before;
      // A clock that was set back has also lost track of how long everything took.
      onBeat(passed > QUIET || passed < 0);
    });
  }
  schedule();
  return () => {
    cancel();
  };
}
