import nacl from 'tweetnacl';
import { concat } from './bytes';

const BLOCK = 64;
const END_MARK = 0x80;
const MAX_SHARED_KEYS = 256;
const NONCE_LENGTH = nacl.secretbox.nonceLength;

/** Rounds the length up to a block, so that it does not tell a ten from a two. */
function pad(plain: Uint8Array): Uint8Array {
  const padded = new Uint8Array((Math.floor(plain.length / BLOCK) + 1) * BLOCK);
  padded.set(plain);
  padded[plain.length] = END_MARK;
  return padded;
}

function unpad(padded: Uint8Array): Uint8Array | undefined {
  const end = padded.findLastIndex((byte) => byte !== 0);
  return padded[end] === END_MARK ? padded.slice(0, end) : undefined;
}

/** Pads and encrypts. `unique` is a hash that is never used twice with this key. */
export function lock(key: Uint8Array, unique: Uint8Array, plain: Uint8Array): Uint8Array {
  return nacl.secretbox(pad(plain), unique.subarray(0, NONCE_LENGTH), key);
}

export function unlock(key: Uint8Array, unique: Uint8Array, locked: Uint8Array): Uint8Array | undefined {
  const padded = nacl.secretbox.open(locked, unique.subarray(0, NONCE_LENGTH), key);
  return padded ? unpad(padded) : undefined;
}

/** Boxes between this device and one other, named by its box key. Either of the two can open them. */
export interface Boxer {
  boxKey: Uint8Array;
  /** The secret that the two devices, and only they, can work out. */
  sharedWith(other: Uint8Array): Uint8Array;
  box(other: Uint8Array, plain: Uint8Array): Uint8Array;
  unbox(other: Uint8Array, boxed: Uint8Array): Uint8Array | undefined;
}

export function boxerFrom(secret: Uint8Array): Boxer {
  // Agreeing on a key is the slow part, and a table has few peers.
  const sharedKeys = new Map<string, Uint8Array>();
  function sharedWith(other: Uint8Array): Uint8Array {
    const shared = sharedKeys.get(other.join()) ?? nacl.box.before(other, secret);
    if (sharedKeys.size >= MAX_SHARED_KEYS) sharedKeys.clear();
    sharedKeys.set(other.join(), shared);
    return shared;
  }
  return {
    boxKey: nacl.box.keyPair.fromSecretKey(secret).publicKey,
    sharedWith,
    box(other, plain) {
      const nonce = nacl.randomBytes(NONCE_LENGTH);
      return concat(nonce, lock(sharedWith(other), nonce, plain));
    },
    unbox: (other, boxed) =>
      boxed.length > NONCE_LENGTH
        ? unlock(sharedWith(other), boxed, boxed.subarray(NONCE_LENGTH))
        : undefined,
  };
}
