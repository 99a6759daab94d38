import { createHash } from 'node:crypto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { boxerFrom, lock, unlock } from './boxes';
import { fromHex, toHex } from './bytes';
import { hash, randomBytes } from './hash';
import { signerFrom, verify } from './signing';

afterEach(() => vi.unstubAllGlobals());

async function onPlainHttp(act) {
  vi.stubGlobal('crypto', {});
  const result = await act();
  vi.unstubAllGlobals();
  return result;
}

describe('signatures', () => {
  it('use the key of the first test vector in RFC 8032', async () => {
    const seed = fromHex('9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60');
    expect((await signerFrom(seed)).key).toBe(
      'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a',
    );
  });

  it('are the same with and without WebCrypto, and each side checks the other’s', async () => {
    const seed = hash('seed');
    const [native, plain] = [await signerFrom(seed), await onPlainHttp(() => signerFrom(seed))];
    const signature = await native.sign(['move', 1]);
    expect(await plain.sign(['move', 1])).toEqual(signature);
    for (const run of [onPlainHttp, (act) => act()]) {
      expect(await run(() => verify(native.key, ['move', 1], signature))).toBe(true);
      expect(await run(() => verify(native.key, ['move', 2], signature))).toBe(false);
      expect(await run(() => verify(native.key, ['chat', 1], signature))).toBe(false);
    }
  });
});

describe('a hash', () => {
  it('is half the SHA-512 of its purpose and parts as a MessagePack list', () => {
    const packed = Buffer.from([0x92, 0xa1, 0x61, 0x07]);
    expect(toHex(hash('a', 7))).toBe(createHash('sha512').update(packed).digest('hex').slice(0, 64));
  });
});

describe('boxes', () => {
  it('open for the two devices and no third', () => {
    const [ann, ben, cai] = ['ann', 'ben', 'cai'].map((name) => boxerFrom(hash(name)));
    const secret = Uint8Array.of(1, 0, 0x80, 0);
    const boxed = ann.box(ben.boxKey, secret);
    expect(ben.unbox(ann.boxKey, boxed)).toEqual(secret);
    expect(ann.unbox(ben.boxKey, boxed)).toEqual(secret);
    expect(cai.unbox(ann.boxKey, boxed)).toBeUndefined();
    expect(ben.unbox(ann.boxKey, boxed.subarray(0, 10))).toBeUndefined();
  });

  it('hide the length of short contents, and refuse a changed byte', () => {
    const [key, unique] = [hash('key'), hash('unique')];
    const [short, long] = [1, 63].map((length) => lock(key, unique, randomBytes(length)));
    expect(short.length).toBe(long.length);
    expect(unlock(key, unique, short.with(20, short[20] ^ 1))).toBeUndefined();
  });
});
