import { sameBytes } from '../../crypto/bytes';
import type { Signed } from '../../crypto/schemas';
import type { Outcome, Viewer } from '../game';
import type { GameKit } from '../kit';
import { frameDigest, frameOf } from './frame';
import type { Ledger, Line } from './ledger';
import { canReplay, Replay, type SecretLinks } from './replay';
import { Breach, type Problem, type Remark, type Verdict } from './verdict';

/** What the referee showed this device after a step of a dealt hand. */
export interface Shown {
  viewers: Viewer[];
  digest: Uint8Array;
}

/** A ledger and its replay together, and the verdict that they come to. */
export class Audit {
  /** Missing when this version's rules are not the ones that the match was played by. */
  readonly replay: Replay | undefined;
  /** By the index of the step, until its hand is opened and they are compared. */
  readonly shown = new Map<number, Shown>();
  problem: Problem | undefined;
  /** Remarks that only this device is in a position to make. */
  noticed: Remark[] = [];
  private hands = 0;

  constructor(
    readonly ledger: Ledger,
    kit: GameKit | undefined,
    private readonly secretLinks: SecretLinks = () => undefined,
  ) {
    this.replay = canReplay(ledger.start, kit) ? new Replay(ledger, kit) : undefined;
    this.catchUp();
  }

  /** Adds an entry that should come next. If it is wrong, that becomes the verdict's problem. */
  async append(signed: Signed, trusted = false): Promise<void> {
    try {
      await this.ledger.append(signed, trusted);
    } catch (error) {
      this.blame(error, this.ledger.lines.length);
      return;
    }
    this.catchUp();
  }

  /** Replays whatever the ledger now allows. */
  catchUp(): void {
    const { replay } = this;
    if (!replay || this.problem) return;
    try {
      replay.advance(this.secretLinks, (line) => {
        this.compareShown(replay, line);
      });
      this.hands = this.ledger.handsOpened;
    } catch (error) {
      this.blame(error, replay.position);
    }
  }

  /** Set only once the last hand has been opened and found right. */
  get outcome(): Outcome | undefined {
    return this.problem || this.ledger.hand ? undefined : this.replay?.play.outcome;
  }

  get ended(): boolean {
    return this.outcome !== undefined || this.ledger.abandoned;
  }

  get verdict(): Verdict {
    const { hands, problem } = this;
    const remarks = [...(this.replay?.remarks ?? []), ...this.noticed];
    if (problem) return { status: 'broken', hands, problem, remarks };
    return {
      status: this.ended && this.replay && !this.ledger.hand ? 'verified' : 'incomplete',
      hands,
      remarks,
    };
  }

  blame(error: unknown, entry: number): void {
    if (!(error instanceof Breach)) throw error;
    const seated = error.seat !== undefined && error.seat < this.ledger.roster.sitters.length;
    this.problem ??= seated ? { code: error.code, entry, seat: error.seat } : { code: error.code, entry };
  }

  private compareShown({ play }: Replay, { index, says }: Line): void {
    const shown = this.shown.get(index);
    if (!shown) return;
    this.shown.delete(index);
    if (sameBytes(shown.digest, frameDigest(frameOf(play, index, shown.viewers)))) return;
    throw new Breach(says.type === 'begin' ? 'stackedDeck' : 'wrongView', shown.viewers[0] ?? undefined);
  }
}
