import nacl from 'tweetnacl';
import { encodeBriefly } from './encoding';

export type Part = Uint8Array | string | number;

/** SHA-512 cut to 32 bytes. The purpose keeps a hash made for one use from serving another. */
export function hash(purpose: string, ...parts: Part[]): Uint8Array {
  return nacl.hash(encodeBriefly([purpose, ...parts])).slice(0, 32);
}

export function randomBytes(length: number): Uint8Array {
  return nacl.randomBytes(length);
}

/** An endless stream of 32-bit words that only a holder of the seed can foresee. */
export function wordStream(seed: () => Uint8Array): () => number {
  let key: Uint8Array | undefined;
  let block = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  let blocks = 0;
  let offset = 0;
  return () => {
    if (offset === block.byteLength) {
      // Most steps draw nothing, so the seed is worked out only on demand.
      key ??= seed();
      block = new DataView(hash('stream', key, blocks++).buffer);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  };
}
