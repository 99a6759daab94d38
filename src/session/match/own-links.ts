import { randomBytes } from '../../crypto/hash';
import type { Identity } from '../../crypto/identity';
import { at } from '../../engine/lists';
import { forgeLinks, type Hand } from '../../engine/log/chains';
import type { DraftOf } from '../../engine/log/entries';
import type { Ledger } from '../../engine/log/ledger';

/** Longer than nearly any match, and short enough to forge in a blink. */
const CHAIN_LENGTH = 512;

/**
 * The unopened links that this device knows. Those of the chains that it made as referee come from its seed,
 * so none is stored. It may also have learned that of a hand which it took over.
 */
export class OwnLinks {
  learned: Uint8Array | undefined;
  private readonly forged = new Map<string, Uint8Array[]>();
  private handover: unknown;

  constructor(
    private readonly identity: Identity,
    private readonly ledger: Ledger,
  ) {}

  newChain(): DraftOf<'chain'> {
    const salt = randomBytes(32);
    return { type: 'chain', salt, length: CHAIN_LENGTH, anchor: at(this.linksOf(salt, CHAIN_LENGTH), 0) };
  }

  linkOf(hand: Hand): Uint8Array | undefined {
    const { chain, position } = hand;
    if (chain.author === this.identity.key)
      return this.linksOf(chain.draft.salt, chain.draft.length)[position];
    return this.learned && chain.isNextLink(this.learned) ? this.learned : undefined;
  }

  /** The link of the hand in play, or else of the one that the next step would begin. */
  get current(): Uint8Array | undefined {
    const hand = this.ledger.hand ?? this.ledger.chain?.nextHand();
    return hand && this.linkOf(hand);
  }

  /** Keeps a link if it is that of the hand in play, and says whether it was. */
  learn(link: Uint8Array | undefined): boolean {
    const right = !!link && !!this.ledger.hand?.chain.isNextLink(link);
    if (right) this.learned = link;
    return right;
  }

  /** Opens the link that the last referee boxed for this device, the first time that it sees one. */
  takeHandedOver(): boolean {
    const { says, roster } = this.ledger.terms.at(-1) ?? {};
    if (says === this.handover || says?.type !== 'term' || says.basis.kind !== 'handover') return false;
    this.handover = says;
    const giver = roster?.card(roster.referee);
    const { box } = says.basis;
    return (
      !!giver &&
      !!box &&
      says.referee === this.identity.key &&
      this.learn(this.identity.unbox(giver.boxKey, box))
    );
  }

  private linksOf(salt: Uint8Array, length: number): Uint8Array[] {
    const name = salt.join();
    const links = this.forged.get(name) ?? forgeLinks(this.identity.secretFor('chain', salt), length);
    // A hand of an earlier chain can still be in play when the next is made, so two are kept.
    if (!this.forged.has(name))
      for (const old of [...this.forged.keys()].slice(0, -1)) this.forged.delete(old);
    this.forged.set(name, links);
    return links;
  }
}
