import { hasContext, setContext } from 'svelte';

const KEY = Symbol('replaying');

/** Tells every board inside the calling component that it is showing a replay. */
export function setReplaying(): void {
  setContext(KEY, true);
}

/**
 * In a replay the viewer sets the pace, so a step stays as it ended for as long as it is on show, and nothing waits
 * to be dismissed. Ask while the component is being set up.
 */
export function isReplaying(): boolean {
  return hasContext(KEY);
}
