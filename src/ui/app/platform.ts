type Uncertain = 'canShare' | 'locks' | 'mediaDevices' | 'serviceWorker' | 'share' | 'vibrate' | 'wakeLock';

/** The parts of `navigator` that the DOM's types promise, but that plain http and some browsers lack. */
export const platform: Partial<Pick<Navigator, Uncertain>> = navigator;
