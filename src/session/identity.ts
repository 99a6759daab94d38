import { randomBytes } from '../crypto/hash';
import { identityFrom, type Identity } from '../crypto/identity';
import { hashSchema } from '../crypto/schemas';
import { readRecord } from './history';
import type { Store } from './ports';
import { KEYS } from './records';

/** This device's keys, made and stored on first use. */
export async function loadIdentity(store: Store): Promise<Identity> {
  const stored = await readRecord(store, hashSchema, KEYS.identity);
  if (stored) return identityFrom(stored);
  const seed = randomBytes(32);
  // A key that is there and can't be read may belong to a newer version, so it is left in place.
  const [existing] = await store.read([KEYS.identity]);
  if (existing !== null) await store.write([[KEYS.identity, seed]]);
  return identityFrom(seed);
}
