import { platform } from '../app/platform';

/** Keeps the screen on, since a phone that sleeps drops off the table. Gives a function that stops. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go whenever the page is hidden. It refuses on a low battery, and plain http has no lock.
  const request = (): void => {
    if (!document.hidden) lock = platform.wakeLock?.request().catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
