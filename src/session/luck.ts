import * as v from 'valibot';
import { hash, randomBytes } from '../crypto/hash';
import type { Identity } from '../crypto/identity';
import { hashSchema, keySchema, signatureSchema } from '../crypto/schemas';
import { verify, type Statement } from '../crypto/signing';
import { MAX_PEOPLE } from './lobby';

// Dice in the chat need no match, so they have a small shuffle of their own. The host pledges a secret, each guest
// who is there signs the pledge, and the host then shows the secret. It can't foresee the signatures, nor they it.

export const luckSchema = v.object({
  secret: hashSchema,
  tosses: v.pipe(
    v.array(v.object({ device: keySchema, signature: signatureSchema })),
    v.maxLength(MAX_PEOPLE),
  ),
});
export type Luck = v.InferOutput<typeof luckSchema>;

const pledgeOf = (secret: Uint8Array): Uint8Array => hash('pledge', secret);
const tossStatement = (roll: string, pledge: Uint8Array): Statement => ['toss', roll, pledge];

export function signToss(identity: Identity, roll: string, pledge: Uint8Array): Promise<Uint8Array> {
  return identity.sign(tossStatement(roll, pledge));
}

/** Whether each toss is from another of the table's devices, and was made for this secret. */
export async function isFair(roll: string, { secret, tosses }: Luck, devices: string[]): Promise<boolean> {
  let previous = '';
  for (const { device, signature } of tosses) {
    // In the order of their keys, or the host could choose among the results that each order gives.
    if (device <= previous || !devices.includes(device)) return false;
    if (!(await verify(device, tossStatement(roll, pledgeOf(secret)), signature))) return false;
    previous = device;
  }
  return true;
}

/** `privacy` is a secret of those who may see a private roll. */
export function seedOf(roll: string, { secret, tosses }: Luck, privacy: Uint8Array | ''): Uint8Array {
  return hash('roll', roll, secret, privacy, ...tosses.map(({ signature }) => signature));
}

/** One roll at the host, while the guests' tosses come in. */
export class DiceCup {
  private readonly secret = randomBytes(32);
  readonly pledge = pledgeOf(this.secret);
  private readonly tosses: Luck['tosses'] = [];

  constructor(
    private readonly roll: string,
    private readonly awaited: Set<string>,
  ) {}

  get full(): boolean {
    return this.awaited.size === 0;
  }

  get luck(): Luck {
    return {
      secret: this.secret,
      tosses: this.tosses.toSorted((first, second) => (first.device < second.device ? -1 : 1)),
    };
  }

  async take(device: string, signature: Uint8Array): Promise<void> {
    if (!this.awaited.delete(device)) return;
    if (await verify(device, tossStatement(this.roll, this.pledge), signature))
      this.tosses.push({ device, signature });
  }
}
