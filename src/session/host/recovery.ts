import type { Identity } from '../../crypto/identity';
import { joinShares } from '../../crypto/shares';
import type { MatchCopy } from '../match/copy';
import { openShare } from '../match/parcels';

/** A new referee's gathering of shares, until two give the link of the hand in play. */
export class Recovery {
  private readonly shares = new Map<string, Uint8Array>();

  constructor(
    private readonly identity: Identity,
    private readonly copy: MatchCopy,
  ) {}

  /** A false share spoils nothing, since every pair is tried and only the true link fits the chain. */
  async take(device: string, share: Uint8Array): Promise<void> {
    const { copy, shares } = this;
    const { ledger, links } = copy;
    if (!ledger.hand || links.current || !ledger.roster.card(device)) return;
    shares.delete(device);
    const others = [openShare(this.identity, ledger), ...shares.values()].filter(
      (other) => other !== undefined,
    );
    shares.set(device, share);
    const candidates = [share, ...(await Promise.all(others.map((other) => joinShares(share, other))))];
    if (!candidates.some((link) => links.learn(link))) return;
    copy.audit.catchUp();
    await copy.save();
  }
}
