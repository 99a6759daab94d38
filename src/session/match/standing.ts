import * as v from 'valibot';
import { sameBytes, toHex } from '../../crypto/bytes';
import { countSchema, hashSchema, keySchema } from '../../crypto/schemas';
import { reignSchema } from '../../engine/log/schemas';
import { outranks } from '../../engine/log/terms';

/** Enough about one device's log to tell whose should prevail, and where two logs part. */
export const standingSchema = v.object({
  match: keySchema,
  reign: reignSchema,
  /** The index and hash of each entry that began a term. */
  terms: v.array(v.tuple([countSchema, hashSchema])),
  length: countSchema,
  head: hashSchema,
  /** An end is `witnessed` once a player other than the referee who wrote it holds it. */
  end: v.optional(v.picklist(['written', 'witnessed'])),
});

export type Standing = v.InferOutput<typeof standingSchema>;

/**
 * A finished match is final, but not on its referee's word alone, or one who had been replaced could play on
 * with bots and come back with a result. Otherwise the higher term prevails, the lower seat, and the longer log.
 */
export function isAhead(first: Standing, second: Standing): boolean {
  if (first.end === 'witnessed' && !second.end) return true;
  if (second.end === 'witnessed' && !first.end) return false;
  if (outranks(first.reign, second.reign)) return true;
  if (outranks(second.reign, first.reign)) return false;
  return first.length === second.length
    ? toHex(first.head) < toHex(second.head)
    : first.length > second.length;
}

/** How many entries two logs share, unless a referee has signed two histories in one term. */
export function sharedLength(first: Standing, second: Standing): number {
  for (let term = 0; ; term++) {
    const [mine, theirs] = [first.terms[term], second.terms[term]];
    if (mine && theirs && sameBytes(mine[1], theirs[1])) continue;
    return Math.min(mine?.[0] ?? first.length, theirs?.[0] ?? second.length);
  }
}
