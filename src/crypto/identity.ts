import { boxerFrom, type Boxer } from './boxes';
import type { Card } from './card';
import { hash } from './hash';
import { signerFrom, verify, type Signer } from './signing';

/** A device's keys, which all come from one stored seed. */
export interface Identity extends Signer, Boxer {
  card: Card;
  /** A secret that this device can always work out again from a public salt, so it needs no storing. */
  secretFor(purpose: string, salt: Uint8Array): Uint8Array;
}

export async function identityFrom(seed: Uint8Array): Promise<Identity> {
  const signer = await signerFrom(hash('signing key', seed));
  const boxer = boxerFrom(hash('box key', seed));
  return {
    ...signer,
    ...boxer,
    card: { key: signer.key, boxKey: boxer.boxKey, signature: await signer.sign(['card', boxer.boxKey]) },
    secretFor: (purpose, salt) => hash('secret', purpose, seed, salt),
  };
}

export function isGenuine({ key, boxKey, signature }: Card): Promise<boolean> {
  return verify(key, ['card', boxKey], signature);
}
