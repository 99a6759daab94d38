import type { Store } from '../ports';

export const MATCH_PREFIX = 'match/';

/** Needs no schemas, so that a device which has never played can start without loading them. */
export async function hasMatches(store: Store): Promise<boolean> {
  return (await store.keys(MATCH_PREFIX, { limit: 1 })).length > 0;
}
