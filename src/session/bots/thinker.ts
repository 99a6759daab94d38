import * as v from 'valibot';
import { randomBytes } from '../../crypto/hash';
import type { Tagged } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import type { BotWorker, Device } from '../ports';
import { solve, type Puzzle } from './puzzle';

/** Far longer than a slow phone needs to load a bot and run it. */
export const PATIENCE = 10_000;
/** One failure may be only a phone that slept. After this many in a row, the worker is left alone for a while. */
const FAILURES_TO_REST = 2;
export const REST = 5 * 60_000;
/** A search on the page's own thread holds up the screen, so it does less. */
const EFFORT_IN_PAGE = 0.25;

/** A seed that no other device can guess, since a bot's choice may be a secret word or a sealed bid. */
export const secretSeed = (): number => randomBytes(4).reduce((seed, byte) => seed * 256 + byte, 0);

export interface Job {
  kit: GameKit;
  puzzle: Omit<Puzzle, 'game'>;
  /** Asked when its turn comes. A job that is no longer wanted gives nothing. */
  wanted: () => boolean;
  /** A person is waiting for it, so it goes before the others. */
  urgent?: boolean;
}

interface Queued extends Job {
  resolve: (move: Tagged | undefined) => void;
  reject: (error: unknown) => void;
}

/** Runs a table's bots in a worker, one at a time, and in the page whenever the worker gives no legal move. */
export class Thinker {
  private readonly queue: Queued[] = [];
  private current: Queued | undefined;
  private worker: BotWorker | undefined;
  private cancelWait: (() => void) | undefined;
  private failures = 0;
  private failedAt = 0;
  private closed = false;

  constructor(private readonly device: Pick<Device, 'clock' | 'startWorker'>) {}

  think(job: Job): Promise<Tagged | undefined> {
    return new Promise((resolve, reject) => {
      this.queue[job.urgent ? 'unshift' : 'push']({ ...job, resolve, reject });
      this.next();
    });
  }

  close(): void {
    this.closed = true;
    this.dropWorker();
    this.current?.resolve(undefined);
    this.current = undefined;
    this.next();
  }

  private get resting(): boolean {
    return this.failures >= FAILURES_TO_REST && Math.abs(this.device.clock.now() - this.failedAt) < REST;
  }

  private next(): void {
    while (!this.current) {
      const job = this.queue.shift();
      if (!job) return;
      if (this.closed || !job.wanted()) job.resolve(undefined);
      else this.begin(job);
    }
  }

  private begin(job: Queued): void {
    this.current = job;
    if (this.resting) {
      this.solveInPage(job);
      return;
    }
    this.cancelWait = this.device.clock.after(PATIENCE, () => this.fail());
    try {
      this.worker ??= this.device.startWorker(
        (answer) => this.take(answer),
        () => this.fail(),
      );
      this.worker.send({ ...job.puzzle, game: job.kit.about.id });
    } catch {
      this.fail();
    }
  }

  private take(answer: unknown): void {
    const job = this.current;
    if (!job) return;
    const { rules } = job.kit;
    const move = v.safeParse(rules.move, answer);
    if (!move.success || rules.check(job.puzzle.view, move.output)) {
      this.fail();
      return;
    }
    this.cancelWait?.();
    this.failures = 0;
    job.resolve(move.output);
    this.current = undefined;
    this.next();
  }

  private fail(): void {
    this.dropWorker();
    this.failures++;
    this.failedAt = this.device.clock.now();
    if (this.current) this.solveInPage(this.current);
  }

  /** On a timer, so that the screen is drawn between one bot and the next. */
  private solveInPage({ kit, puzzle, resolve, reject }: Queued): void {
    this.cancelWait = this.device.clock.after(0, () => {
      try {
        resolve(solve(kit.bot, { ...puzzle, game: kit.about.id }, EFFORT_IN_PAGE));
      } catch (error) {
        reject(error);
      }
      this.current = undefined;
      this.next();
    });
  }

  private dropWorker(): void {
    this.cancelWait?.();
    this.worker?.close();
    this.worker = undefined;
  }
}
