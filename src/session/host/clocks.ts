import type { Prompt, Seat } from '../../engine/game';
import type { Ledger } from '../../engine/log/ledger';
import type { Replay } from '../../engine/log/replay';
import { allowance } from '../../engine/pace';

/** What an overdue player of a days-long match gets once the referee is back. */
const GRACE = 60 * 60 * 1000;

/** When each prompt runs out, by the referee's clock. Time in which the referee was away is never counted. */
export class Clocks {
  private readonly lastAnswer = new Map<Seat, number>();

  constructor(
    private readonly ledger: Ledger,
    private readonly replay: Replay,
    private awakeSince: number,
  ) {}

  woke(now: number): void {
    this.awakeSince = now;
  }

  answered(seat: Seat, now: number): void {
    this.lastAnswer.set(seat, now);
  }

  /** Gives nothing while no clock runs for the prompt. Once a round has closed, it is the reveal that is timed. */
  deadline(prompt: Prompt): number | undefined {
    const { start, paused, resumedAt, roster } = this.ledger;
    if (start.pace === 'none' || paused) return undefined;
    // Those who share a device answer one after another, so each one's time starts when the last was done.
    const { device = '' } = roster.sitter(prompt.seat);
    const handedOver = roster
      .seatsOf(device)
      .flatMap((seat) => (seat === prompt.seat ? [] : (this.lastAnswer.get(seat) ?? [])));
    const asked = this.ledger.round(prompt.id).closed?.time ?? this.replay.timeAsked(prompt);
    const since = Math.max(asked, resumedAt, ...handedOver);
    const allowed = allowance(start.pace, prompt.clock);
    return Math.max(since + allowed, this.awakeSince + Math.min(allowed, GRACE));
  }
}
