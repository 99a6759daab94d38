import { toHex } from '../crypto/bytes';
import { hash, randomBytes } from '../crypto/hash';
import { range } from '../engine/lists';
import { CODE_ALPHABET, CODE_LENGTH } from './invite';

/** A broker holds a dead peer's address for a while, so a host that comes back needs others to choose from. */
const SLOTS = 4;

export function newCode(): string {
  return Array.from(randomBytes(CODE_LENGTH), (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/** Where a table's host may be listening. They are hashes, so that the broker is not told the code. */
export function tableAddresses(code: string): string[] {
  return range(SLOTS).map((slot) => toHex(hash('table address', code, slot).subarray(0, 20)));
}
