import nacl from 'tweetnacl';
import { wasFoundGenuine } from './ahead';
import { concat, fromBase64, fromHex, toHex } from './bytes';
import { encodeBriefly } from './encoding';
import type { Part } from './hash';

/** What is signed: a purpose, so that one signature can't serve as another, and then the contents. */
export type Statement = [purpose: string, ...parts: Part[]];

export interface Signer {
  /** The public key, in hex. */
  key: string;
  sign(statement: Statement): Promise<Uint8Array>;
}

// WebCrypto takes a private key only inside PKCS #8, and this is the fixed wrapping for an Ed25519 seed.
const PKCS8_PREFIX = fromHex('302e020100300506032b657004220420');
const MAX_CACHED_KEYS = 512;

/** Gives nothing on plain http, where WebCrypto is missing, and in browsers whose WebCrypto lacks Ed25519. */
async function importKey(
  format: 'raw' | 'pkcs8',
  bytes: Uint8Array<ArrayBuffer>,
): Promise<CryptoKey | undefined> {
  try {
    return await crypto.subtle.importKey(format, bytes, 'Ed25519', true, [
      format === 'raw' ? 'verify' : 'sign',
    ]);
  } catch {
    return undefined;
  }
}

/** WebCrypto gives the public half of a private key only as part of a JWK. */
async function publicKeyOf(native: CryptoKey): Promise<Uint8Array | undefined> {
  try {
    const { x } = await crypto.subtle.exportKey('jwk', native);
    return x ? fromBase64(x.replaceAll('-', '+').replaceAll('_', '/')) : undefined;
  } catch {
    return undefined;
  }
}

export async function signerFrom(seed: Uint8Array): Promise<Signer> {
  const native = await importKey('pkcs8', concat(PKCS8_PREFIX, seed));
  // TweetNaCl's way takes a slow phone several frames.
  const publicKey = (native && (await publicKeyOf(native))) ?? nacl.sign.keyPair.fromSeed(seed).publicKey;
  return {
    key: toHex(publicKey),
    async sign(statement) {
      const message = concat(encodeBriefly(statement));
      if (!native) return nacl.sign.detached(message, concat(seed, publicKey));
      return new Uint8Array(await crypto.subtle.sign('Ed25519', native, message));
    },
  };
}

const publicKeys = new Map<string, CryptoKey>();

export async function verify(key: string, statement: Statement, signature: Uint8Array): Promise<boolean> {
  if (await wasFoundGenuine({ key, statement, signature })) return true;
  const message = concat(encodeBriefly(statement));
  const native = publicKeys.get(key) ?? (await importKey('raw', fromHex(key)));
  if (!native) return nacl.sign.detached.verify(message, signature, fromHex(key));
  if (publicKeys.size >= MAX_CACHED_KEYS) publicKeys.clear();
  publicKeys.set(key, native);
  return crypto.subtle.verify('Ed25519', native, concat(signature), message).catch(() => false);
}
