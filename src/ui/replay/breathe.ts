import type { Breathe } from '../../engine/reel/make';
import { pause } from '../../widgets/pause';

/** In milliseconds: short enough that a tap or an animation is not held up. */
const SLICE = 12;
/** Out of sight timers are slowed to one a second, and only a table's messages are waiting. */
const UNSEEN_SLICE = 250;

/** Cuts one long job into slices. */
export function inSlices(): Breathe {
  let since = performance.now();
  return () => {
    if (performance.now() - since < (document.hidden ? UNSEEN_SLICE : SLICE)) return undefined;
    return pause().then(() => void (since = performance.now()));
  };
}
