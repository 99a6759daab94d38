import type { Store } from '../ports';

/** It is apart from the other keys, so that the home screen can look without loading any record's schema. */
export const HOUSE_PREFIX = 'club/house/';

export async function hasHouseGames(store: Store): Promise<boolean> {
  return (await store.keys(HOUSE_PREFIX, { limit: 1 })).length > 0;
}
