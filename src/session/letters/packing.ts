import { toHex } from '../../crypto/bytes';
import { LETTER_ID_BYTES, type Posted } from './letter';

/** Ids travel end to end in one byte array, since there may be thousands. */
export function packIds(ids: string[]): Uint8Array {
  const hex = ids.join('');
  return Uint8Array.from({ length: hex.length / 2 }, (_, at) => parseInt(hex.slice(2 * at, 2 * at + 2), 16));
}

export function unpackIds(packed: Uint8Array): string[] {
  return Array.from({ length: Math.floor(packed.length / LETTER_ID_BYTES) }, (_, place) =>
    toHex(packed.subarray(place * LETTER_ID_BYTES, (place + 1) * LETTER_ID_BYTES)),
  );
}

const FRAMING_BYTES = 100;
const TOSS_BYTES = 160;

/** No less than a letter takes in a message. */
export function sizeOf({ body, luck }: Posted): number {
  return body.length + FRAMING_BYTES + (luck ? (luck.tosses.length + 1) * TOSS_BYTES : 0);
}
