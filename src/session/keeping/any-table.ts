import type { Store } from '../ports';

export const TABLE_PREFIX = 'table/';

/** Needs no schemas, so that a device which has never been at a table can start without loading them. */
export async function hasTables(store: Store): Promise<boolean> {
  return (await store.keys(TABLE_PREFIX, { limit: 1 })).length > 0;
}
