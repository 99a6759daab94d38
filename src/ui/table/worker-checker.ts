import type { Checker } from '../../crypto/ahead';

/** After this long without a word a worker is stopped, whether it is idle or stuck. */
const PATIENCE = 3000;

/** Checks signatures in a worker that runs only while there is work. Once one has failed, the page does it all. */
export function workerChecker(start: () => Worker): Checker {
  const waiting: ((answers: boolean[]) => void)[] = [];
  let worker: Worker | undefined;
  let failed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    failed ||= waiting.length > 0;
    if (worker) worker.onmessage = null;
    worker?.terminate();
    worker = undefined;
    for (const resolve of waiting.splice(0)) resolve([]);
  }

  function keepAlive(): void {
    clearTimeout(timer);
    timer = setTimeout(stop, PATIENCE);
  }

  function started(): Worker {
    const fresh = start();
    fresh.onmessage = ({ data }: MessageEvent<boolean[]>) => {
      keepAlive();
      waiting.shift()?.(data);
    };
    fresh.onmessageerror = fresh.onerror = (event: Event) => {
      event.preventDefault();
      stop();
    };
    return fresh;
  }

  return (checks) => {
    if (failed) return Promise.resolve([]);
    return new Promise((resolve) => {
      waiting.push(resolve);
      keepAlive();
      try {
        (worker ??= started()).postMessage(checks);
      } catch {
        stop();
      }
    });
  };
}
