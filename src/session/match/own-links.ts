import { randomBytes } from '../../crypto/hash';
import type { Identity } from '../../crypto/identity';
import { at } from '../../engine/lists';
import { forgeLinks, type Hand } from '../../engine/log/chains';
import type { DraftOf } from '../../engine/log/entries';

/** Longer than nearly any match, and short enough to forge in a blink. */
const CHAIN_LENGTH = 512;

/** The links of the chains that this device made as referee. They come from its seed, so none is stored. */
export class OwnLinks {
  private forged: { salt: string; links: Uint8Array[] } | undefined;

  constructor(private readonly identity: Identity) {}

  newChain(length = CHAIN_LENGTH): DraftOf<'chain'> {
    const salt = randomBytes(32);
    return { type: 'chain', salt, length, anchor: at(this.linksOf(salt, length), 0) };
  }

  linkOf({ chain, position }: Hand): Uint8Array | undefined {
    if (chain.author !== this.identity.key) return undefined;
    return this.linksOf(chain.draft.salt, chain.draft.length)[position];
  }

  private linksOf(salt: Uint8Array, length: number): Uint8Array[] {
    if (this.forged?.salt !== salt.join()) {
      this.forged = { salt: salt.join(), links: forgeLinks(this.identity.secretFor('chain', salt), length) };
    }
    return this.forged.links;
  }
}
