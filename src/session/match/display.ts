import { sameBytes } from '../../crypto/bytes';
import type { Viewer } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import type { Audit } from '../../engine/log/audit';
import { frameDigest, frameOf, readFrame, viewersFor, type Frame } from '../../engine/log/frame';
import { Breach } from '../../engine/log/verdict';

const viewersIn = ({ sights }: Frame): Viewer[] => sights.map(({ viewer }) => viewer);
const sameViewers = (first: Viewer[], second: Viewer[]): boolean =>
  first.length === second.length && first.every((viewer, place) => viewer === second[place]);

/** What one device's seats are shown: worked out from the log, or during a dealt hand sent by the referee. */
export class Display {
  /** The latest frame, which the log may have moved past. */
  frame: Frame | undefined;
  /** The frame as the referee sent it, for storage. */
  sent: Uint8Array | undefined;

  constructor(
    private readonly me: string,
    private readonly audit: Audit,
    private readonly kit: GameKit | undefined,
  ) {}

  /** The frame, if it is that of the log's last step and of the seats that this device holds now. */
  get current(): Frame | undefined {
    return this.frame && this.fits(this.frame) ? this.frame : undefined;
  }

  /** Says whether anything changed. The audit later compares the frame with what the rules give. */
  receive(bytes: Uint8Array): boolean {
    const { audit } = this;
    const dealing = this.kit?.rules.dealing;
    if (!dealing || !audit.ledger.hand || audit.problem || audit.replay?.caughtUp) return false;
    const frame = readFrame(bytes, dealing);
    if (!frame || !this.fits(frame)) return false;
    const shown = { viewers: viewersIn(frame), digest: frameDigest(frame) };
    const earlier = audit.shown.get(frame.step);
    if (earlier && sameViewers(earlier.viewers, shown.viewers) && !sameBytes(earlier.digest, shown.digest)) {
      audit.blame(new Breach('wrongView', shown.viewers[0] ?? undefined), frame.step);
      return true;
    }
    audit.shown.set(frame.step, shown);
    this.sent = bytes;
    if (this.current) return false;
    this.frame = frame;
    return true;
  }

  refresh(): void {
    const { ledger, replay } = this.audit;
    if (replay?.caughtUp && ledger.lastStep > 0 && !this.current) {
      this.frame = frameOf(replay.play, ledger.lastStep, this.viewers);
    }
    if (!ledger.hand) this.sent = undefined;
  }

  private get viewers(): Viewer[] {
    return viewersFor(this.audit.ledger.roster.seatsOf(this.me));
  }

  private fits(frame: Frame): boolean {
    return frame.step === this.audit.ledger.lastStep && sameViewers(viewersIn(frame), this.viewers);
  }
}
