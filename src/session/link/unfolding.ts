// Entries, claims and frames travel as bytes. Unfolded into values, each can be told as a change to the one before.
import * as v from 'valibot';
import { sameBytes } from '../../crypto/bytes';
import { decode, encode } from '../../crypto/encoding';
import type { Signed } from '../../crypto/schemas';
import { entryHash } from '../../engine/log/entries';
import { isRecord } from '../../engine/reel/delta';

export type Fields = Record<string, unknown>;

/** Stands for the hash of the entry that went over the link last, which the reader can work out. */
const LAST_ENTRY = true;

const anything = v.unknown();

function fieldsOf(value: unknown): Fields {
  if (!isRecord(value)) throw new RangeError('The value has no fields');
  return value;
}

/** Throws unless encoding the fields gives the very same bytes, as a signature over them needs. */
export function fieldsIn(bytes: unknown): Fields {
  if (!(bytes instanceof Uint8Array)) throw new RangeError('The value is not bytes');
  const fields = fieldsOf(decode(anything, bytes));
  if (!sameBytes(encode(fields), bytes)) throw new RangeError('The bytes are not in their usual form');
  return fields;
}

export function unfoldClaim(signed: unknown): Fields {
  const { body, signature } = fieldsOf(signed);
  return { body: fieldsIn(body), signature };
}

export function foldClaim(unfolded: unknown): Fields {
  const { body, signature } = fieldsOf(unfolded);
  return { body: encode(body), signature };
}

/** Changes the hashes by which an entry, and any claim in it, name an earlier entry. */
function relinked(entry: Fields, relink: (hash: unknown) => unknown): Fields {
  const says = fieldsOf(entry.says);
  const linked = { ...entry, previous: relink(entry.previous) };
  if (says.claim === undefined) return linked;
  const { body, signature } = fieldsOf(says.claim);
  const claim = fieldsOf(body);
  const saw = Array.isArray(claim.saw) ? claim.saw.map(relink) : claim.saw;
  return { ...linked, says: { ...says, claim: { body: { ...claim, saw }, signature } } };
}

function withClaim(entry: Fields, change: (claim: unknown) => Fields): Fields {
  const says = fieldsOf(entry.says);
  return says.claim === undefined ? entry : { ...entry, says: { ...says, claim: change(says.claim) } };
}

// A host sends the same entry to every guest.
const unfoldings = new WeakMap<Signed, { last: Signed | undefined; unfolded: Fields }>();

/** Throws on an entry that would not fold back into the same bytes. */
export function unfoldEntry(signed: Signed, last: Signed | undefined): Fields {
  const known = unfoldings.get(signed);
  if (known && known.last === last) return known.unfolded;
  const lastHash = last && entryHash(last);
  const body = relinked(withClaim(fieldsIn(signed.body), unfoldClaim), (hash) =>
    lastHash && hash instanceof Uint8Array && sameBytes(hash, lastHash) ? LAST_ENTRY : hash,
  );
  const unfolded = { body, signature: signed.signature };
  if (!sameBytes(foldEntry(unfolded, last).body, signed.body)) throw new RangeError('The entry is unusual');
  // Only the newest is asked for again.
  if (last) unfoldings.delete(last);
  unfoldings.set(signed, { last, unfolded });
  return unfolded;
}

export function foldEntry(unfolded: unknown, last: Signed | undefined): Signed {
  const { body, signature } = fieldsOf(unfolded);
  if (!(signature instanceof Uint8Array)) throw new RangeError('The entry is not signed');
  const linked = relinked(fieldsOf(body), (hash) => (hash === LAST_ENTRY && last ? entryHash(last) : hash));
  return { body: encode(withClaim(linked, foldClaim)), signature };
}
