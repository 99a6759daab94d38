import nodeCrypto, { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import nacl from 'tweetnacl';
import { vi } from 'vitest';
import { seededChance } from '../../../src/engine/chance';

/**
 * Makes a run repeat exactly. WebCrypto answers from other threads in no fixed order, so the same Ed25519
 * is done at once instead, and random bytes come from the seed.
 */
export function seedCrypto(seed: number) {
  const chance = seededChance(seed);
  nacl.setPRNG((bytes, length) => {
    for (let index = 0; index < length; index++) bytes[index] = chance.random(256);
  });
  // The same SHA-512, many times as fast.
  nacl.hash = (bytes) => new Uint8Array(nodeCrypto.hash('sha512', bytes, 'buffer'));
  nodeCrypto.randomBytes = nacl.randomBytes;
  syncBuiltinESMExports();
  verified.clear();
  vi.stubGlobal('crypto', { subtle });
}

const verified = new Map();

const subtle = {
  importKey: async (format, bytes) =>
    format === 'raw'
      ? createPublicKey({
          format: 'jwk',
          key: { kty: 'OKP', crv: 'Ed25519', x: Buffer.from(bytes).toString('base64url') },
        })
      : createPrivateKey({ format: 'der', type: 'pkcs8', key: Buffer.from(bytes) }),
  sign: async (_, key, message) => sign(null, message, key),
  // Every device at a table checks the same signatures.
  verify: async (_, key, signature, message) => {
    const name = Buffer.concat([signature, message]).toString('latin1');
    if (verified.get(name) === key) return true;
    const genuine = verify(null, message, key, signature);
    if (genuine) verified.set(name, key);
    return genuine;
  },
};
