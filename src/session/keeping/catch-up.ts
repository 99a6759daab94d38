import { listTables, readRecords } from '../history';
import type { Store } from '../ports';
import { KEYS, summarySchema } from '../records';
import { idIn, indexKey, MATCH_LISTINGS, matchKey, prefixOf } from './index-keys';

const COMPLETE = KEYS.index('complete');

/**
 * Indexes the matches that were stored without the index, and counts those that can't be read. It only adds
 * keys, so it can't undo what a table in another tab writes meanwhile.
 */
export async function indexStrays(store: Store): Promise<{ added: number; damaged: number }> {
  const listings = await Promise.all(MATCH_LISTINGS.map((listing) => store.keys(prefixOf(listing))));
  const listed = new Set(listings.flat().map(idIn));
  const strays = (await store.keys(KEYS.summary(''))).filter((key) => !listed.has(idIn(key)));
  const matches = (await readRecords(store, summarySchema, strays)).filter((match) => match !== undefined);
  if (matches.length > 0) await store.write(matches.map((match) => [matchKey(match), true]));
  return { added: matches.length, damaged: strays.length - matches.length };
}

/** Builds the index of a store that an earlier version wrote. Every later call costs one read. */
export async function ensureIndex(store: Store): Promise<void> {
  const isLacking = async (): Promise<boolean> => (await store.read([COMPLETE]))[0] === undefined;
  if (!(await isLacking())) return;
  await indexStrays(store);
  const tables = (await listTables(store)).map(({ code, updatedAt }) => indexKey('tables', updatedAt, code));
  // A database that has stopped answering lists nothing, which must not pass for a complete index.
  if (await isLacking()) await store.write([...tables, COMPLETE].map((key) => [key, true]));
}
