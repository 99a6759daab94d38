/** Lets every promise that is ready run. Nothing in these tests waits on anything but virtual time. */
export const settle = () => new Promise<void>((resolve) => setImmediate(resolve));

interface Timer {
  at: number;
  call: (() => void) | undefined;
}

/** Virtual time. Calls happen one by one, each after all the work that the last one caused. */
export class Timeline {
  now = Date.UTC(2026, 0, 1);
  /** Latest first, so that the next is popped from the end. */
  private readonly timers: Timer[] = [];

  after(milliseconds: number, call: () => void) {
    const timer: Timer = { at: this.now + Math.max(0, milliseconds), call };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return () => {
      timer.call = undefined;
    };
  }

  /** Runs until the test holds or the time is used up, and says whether it held. */
  async runUntil(done: () => boolean, milliseconds: number) {
    const end = this.now + milliseconds;
    await settle();
    while (!done()) {
      const timer = this.timers.at(-1);
      if (!timer || timer.at > end) {
        this.now = end;
        return false;
      }
      this.timers.pop();
      this.now = timer.at;
      if (!timer.call) continue;
      timer.call();
      await settle();
    }
    return true;
  }

  /** Moves the calendar on with every device switched off, so that nothing needs to run meanwhile. */
  skip(milliseconds: number) {
    this.now += milliseconds;
    for (const timer of this.timers) timer.at += milliseconds;
  }
}

/** One life of a page. While it sleeps its timers and messages queue up, and once it is dead they are lost. */
export class Page {
  asleep = false;
  dead = false;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly time: Timeline) {}

  after(milliseconds: number, call: () => void) {
    let cancelled = false;
    const cancel = this.time.after(milliseconds, () => this.run(() => cancelled || call()));
    return () => {
      cancelled = true;
      cancel();
    };
  }

  run(call: () => unknown) {
    if (this.asleep || this.waiting.length > 0) this.waiting.push(call);
    else if (!this.dead) call();
  }

  wake() {
    this.asleep = false;
    const next = () => {
      if (this.asleep || this.dead || this.waiting.length === 0) return;
      this.time.after(0, next);
      this.waiting.shift()();
    };
    this.time.after(0, next);
  }
}
