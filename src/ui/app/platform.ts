/** The parts of `navigator` that the DOM's types promise, but that plain http and some browsers lack. */
export const platform: Partial<Pick<Navigator, 'locks' | 'serviceWorker' | 'vibrate' | 'wakeLock'>> =
  navigator;
