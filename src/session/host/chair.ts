import type { Claim } from '../../engine/log/claims';
import type { Draft } from '../../engine/log/entries';
import { isDecided, resultOf, type Motion } from '../../engine/log/motion';
import { MOTION_PERIODS } from '../../engine/pace';
import type { MatchCopy } from '../match/copy';
import { Clocks, type Question } from './clocks';
import type { Duty } from './duties';

/** A motion's clock is no seat's. */
const TABLE = 0;

/** An arbiter gets the whole period afresh. */
const questionOf = ({ entry, arbiter }: Motion): string => `${arbiter ? 'ruling' : 'vote'} ${entry}`;

/** The referee's part in a motion: it keeps the time, and writes the result. */
export class Chair {
  readonly clock: Clocks;

  constructor(private readonly copy: MatchCopy) {
    this.clock = new Clocks(copy.ledger.start.pace === 'days' ? 'days' : 'relaxed', copy.motionClock, false);
  }

  /** Time stands still while nobody could reach the referee to vote. */
  tick(now: number, reachable: boolean): void {
    const { ledger, settled } = this.copy;
    const motion = settled ? undefined : ledger.minutes.motion;
    const clock = MOTION_PERIODS[ledger.start.pace] / 1000;
    const questions: Question[] = motion
      ? [{ seat: TABLE, question: questionOf(motion), clock, sharers: 1 }]
      : [];
    this.clock.update(now, questions, reachable ? 'running' : 'cutOff');
    this.copy.motionClock = motion && this.clock.record;
  }

  /** By this device's clock. */
  get deadline(): number | undefined {
    return this.clock.deadlines.get(TABLE);
  }

  get duty(): Duty | undefined {
    const { ledger, links } = this.copy;
    const { roster, minutes } = ledger;
    const { motion } = minutes;
    const at = motion && (isDecided(motion, roster) ? 0 : this.clock.deadline(TABLE, questionOf(motion)));
    if (!motion || at === undefined) return undefined;
    const remedy = resultOf(motion, roster);
    const draft = (): Draft =>
      remedy === 'end'
        ? {
            type: 'abandon',
            link: ledger.hand && links.current,
            ending: motion.dispute ? 'dispute' : 'moribund',
          }
        : { type: 'settle', motion: motion.entry, remedy };
    return { at, draft };
  }

  /**
   * Whether a claim can be dealt with while cards are being shuffled, which a dispute holds up. One that waits
   * keeps back its seat's later claims, since a higher counter in the log would void it.
   */
  isUrgent(claim: Claim, held: { claim: Claim }[]): boolean {
    const first = held.find((other) => other.claim.seat === claim.seat)?.claim === claim;
    return first && (claim.kind === 'petition' || (this.copy.ledger.disputed && claim.kind !== 'leave'));
  }
}
