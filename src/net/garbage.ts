const CONNECTIONS_BETWEEN_NUDGES = 100;
/** Enough to start a full collection. It is never written to, so the system need not find the memory. */
const BALLAST = 256 * 1024 * 1024;

let made = 0;

/**
 * Chromium allows a page 500 connections, and counts a closed one until it has been collected. They are so
 * small that a page which only redials may never collect them, so now and then it is given a reason to.
 */
export function countConnection(): void {
  made += 1;
  if (made % CONNECTIONS_BETWEEN_NUDGES !== 0) return;
  try {
    // The slice keeps a minifier from dropping an allocation that nothing uses.
    new ArrayBuffer(BALLAST).slice(0, 0);
  } catch {
    // A browser collects its garbage before it refuses memory.
  }
}
