import { getContext, setContext } from 'svelte';

/**
 * What a board is shown on. A `screen` lies on the table for all to see, and the players' phones beside it are
 * `hand`s. Any other board is `whole`.
 */
export type Setting = 'whole' | 'screen' | 'hand';

const KEY = Symbol('setting');

export function provideSetting(setting: () => Setting): void {
  setContext(KEY, setting);
}

/** The function that it gives is reactive. */
export function getSetting(): () => Setting {
  return getContext<(() => Setting) | undefined>(KEY) ?? ((): Setting => 'whole');
}
