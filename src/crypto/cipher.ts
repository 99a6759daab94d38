import nacl from 'tweetnacl';

/** Encrypts the numbered messages that go one way over one link. */
export class Cipher {
  constructor(private readonly key: Uint8Array) {}

  encrypt(number: number, plain: Uint8Array): Uint8Array {
    return nacl.secretbox(plain, nonceOf(number), this.key);
  }

  decrypt(number: number, encrypted: Uint8Array): Uint8Array | undefined {
    return nacl.secretbox.open(encrypted, nonceOf(number), this.key) ?? undefined;
  }
}

function nonceOf(number: number): Uint8Array {
  const nonce = new Uint8Array(nacl.secretbox.nonceLength);
  new DataView(nonce.buffer).setUint32(0, number);
  return nonce;
}
