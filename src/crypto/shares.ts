import { combine, split } from 'shamir-secret-sharing';

/** One share for each holder, of whom there must be two or more. Any two shares give the secret, and one nothing. */
export function splitInTwos(secret: Uint8Array, holders: number): Promise<Uint8Array[]> {
  return split(secret, holders, 2);
}

/** Shares that don't belong together give nothing or nonsense, so the result has to be checked. */
export function joinShares(first: Uint8Array, second: Uint8Array): Promise<Uint8Array | undefined> {
  return combine([first, second]).catch(() => undefined);
}
