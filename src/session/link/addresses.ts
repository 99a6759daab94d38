import { toHex } from '../../crypto/bytes';
import { hash, randomBytes } from '../../crypto/hash';
import { range } from '../../engine/lists';
import { CODE_ALPHABET, CODE_LENGTH } from '../invite';

/** A broker holds a dead peer's address for a while, so a new or returning host needs others to choose from. */
const SLOTS = 4;

export function newCode(): string {
  return Array.from(randomBytes(CODE_LENGTH), (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/** Where the devices of one table listen. Addresses are hashes, so that the broker is not told the code. */
export class Addresses {
  /** The host is at one of these. */
  readonly table: string[];
  private readonly byDevice = new Map<string, string>();

  constructor(private readonly code: string) {
    this.table = range(SLOTS).map((slot) => this.address('table address', slot));
  }

  /** Where a guest can be found while its host is silent. */
  of(device: string): string {
    const address = this.byDevice.get(device) ?? this.address('device address', device);
    this.byDevice.set(device, address);
    return address;
  }

  private address(purpose: string, part: string | number): string {
    return toHex(hash(purpose, this.code, part).subarray(0, 20));
  }
}
