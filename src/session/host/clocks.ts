import type { Prompt, Seat } from '../../engine/game';
import { allowance, type Pace } from '../../engine/pace';
import { QUIET } from '../link/heartbeat';
import type { Countdown, Notes } from '../records';

/** The least that anyone has left when clocks go on again, which is time to reconnect. */
const RESTART = 10_000;
/** What an overdue player of a days-long match gets, once, of time in which the referee is there. */
const GRACE = 60 * 60 * 1000;

/** Something that the table waits for from one seat. */
export interface Question {
  seat: Seat;
  question: string;
  clock: Prompt['clock'];
  /** Those who share a device answer one after another, so together they have all their times. */
  sharers: number;
}

/** `paused` stops every clock. `cutOff` stops those that are short, as the referee's being away does. */
export type ClockState = 'running' | 'paused' | 'cutOff';

/**
 * Counts down the time for each answer. It adds up short steps and never compares two distant readings, so a
 * device whose clock is wrong, or is set in mid-match, can time nobody out.
 */
export class Clocks {
  countdowns: Countdown[];
  private at: number;
  private state: ClockState;

  constructor(
    private readonly pace: Pace,
    saved: Notes['clocks'],
    paused: boolean,
  ) {
    this.countdowns = saved?.countdowns ?? [];
    this.at = saved?.at ?? 0;
    this.state = paused ? 'paused' : 'cutOff';
  }

  get running(): boolean {
    return this.state === 'running';
  }

  get record(): Notes['clocks'] {
    return { at: this.at, countdowns: this.countdowns };
  }

  /** By this device's clock. */
  get deadlines(): Map<Seat, number> {
    return new Map(this.running ? this.countdowns.map(({ seat, left }) => [seat, this.at + left]) : []);
  }

  /** Must be called at least every beat, since a longer gap counts as the referee's absence. */
  update(now: number, questions: Question[], state: ClockState): void {
    const { pace } = this;
    if (pace === 'none') return;
    const passed = now - this.at;
    const present = this.running && passed >= 0 && passed <= QUIET;
    const aged = (countdown: Countdown): Countdown =>
      present ? { ...countdown, left: countdown.left - passed } : this.afterBreak(countdown, passed);
    const timed = questions.filter(({ clock }) => clock !== 'off');
    this.countdowns = timed.map(({ seat, question, clock, sharers }) => {
      const known = this.find(seat, question);
      return known
        ? aged(known)
        : { seat, question, left: allowance(pace, clock) * (pace === 'days' ? 1 : sharers) };
    });
    [this.at, this.state] = [now, state];
  }

  /** Gives nothing while no clock runs for the question. */
  deadline(seat: Seat, question: string): number | undefined {
    const countdown = this.running ? this.find(seat, question) : undefined;
    return countdown && this.at + countdown.left;
  }

  private find(seat: Seat, question: string): Countdown | undefined {
    return this.countdowns.find((countdown) => countdown.seat === seat && countdown.question === question);
  }

  private afterBreak(countdown: Countdown, passed: number): Countdown {
    if (this.pace !== 'days' || this.state === 'paused' || countdown.graced) {
      return { ...countdown, left: Math.max(countdown.left, RESTART) };
    }
    const left = countdown.left - Math.max(0, passed);
    return left > GRACE ? { ...countdown, left } : { ...countdown, left: GRACE, graced: true };
  }
}
