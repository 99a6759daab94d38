// What a page notes down during play. All pages are on one machine, so they share a clock.
export interface Stopwatch {
  /** Each tap on the board: when it came, whether the next frame had its effect, and when that frame was drawn. */
  taps: { at: number; shown: boolean; drawnAt: number }[];
  /** When each step of the match was first drawn. */
  steps: { step: number; drawnAt: number }[];
  longTasks: number[];
  now(): number;
  /** Gives the time at which the next frame has been drawn. */
  drawn(): Promise<number>;
}

declare global {
  var stopwatch: Stopwatch;
}

/** Runs in the page, once the match is on screen. */
export function startStopwatch(): void {
  const now = () => performance.timeOrigin + performance.now();
  // A message that is posted as a frame begins is handled once the frame is done.
  const drawn = () =>
    new Promise<number>((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(now());
      requestAnimationFrame(() => port2.postMessage(0));
    });
  const { taps, steps, longTasks } = (globalThis.stopwatch = {
    taps: [],
    steps: [],
    longTasks: [],
    now,
    drawn,
  });
  const match = document.querySelector<HTMLElement>('[data-testid="match"]');
  const hand = () =>
    [...match.querySelectorAll<HTMLElement>('button[data-card]')]
      .map((card) => card.dataset.card + card.ariaPressed)
      .join();

  async function noteTap({ timeStamp, target }: MouseEvent) {
    if (!(target as Element).closest('button[data-card], [data-testid="confirm"]')) return;
    const before = hand();
    const shown = new Promise((resolve) => requestAnimationFrame(() => resolve(hand() !== before)));
    taps.push({ at: performance.timeOrigin + timeStamp, drawnAt: await drawn(), shown: await shown });
  }
  addEventListener('click', noteTap, { capture: true });
  new MutationObserver(async () =>
    steps.push({ step: Number(match.dataset.step), drawnAt: await drawn() }),
  ).observe(match, { attributeFilter: ['data-step'] });
  new PerformanceObserver((list) =>
    longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({
    type: 'longtask',
  });
}
