import { signedSchema, type Signed } from '../../crypto/schemas';
import { range } from '../../engine/lists';
import { readRecords } from '../history';
import type { Store } from '../ports';
import { KEYS, type MatchSummary } from '../records';

/** A match's stored entries, up to the first that is missing or damaged. */
export async function loadLog(store: Store, { id, entries }: MatchSummary): Promise<Signed[]> {
  const keys = range(entries).map((index) => KEYS.entry(id, index));
  const log: Signed[] = [];
  for (const signed of await readRecords(store, signedSchema, keys)) {
    if (!signed) break;
    log.push(signed);
  }
  return log;
}
