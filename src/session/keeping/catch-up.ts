import { listTables, readRecords } from '../history';
import type { Store } from '../ports';
import { KEYS, summarySchema } from '../records';
import { idIn, indexKey, MATCH_LISTINGS, matchKey, prefixOf } from './index-keys';

const COMPLETE = KEYS.index('complete');
/** Few enough that a move at a table never waits long behind the indexing. */
const BATCH = 500;
/** More than one evening sees. */
const RECENT_TABLES = 24;

/**
 * Indexes the matches that were stored without the index, and counts those that can't be read. It only adds
 * keys, so it can't undo what a table in another tab writes meanwhile.
 */
export async function indexStrays(store: Store): Promise<{ added: number; damaged: number }> {
  const listings = await Promise.all(MATCH_LISTINGS.map((listing) => store.keys(prefixOf(listing))));
  const listed = new Set(listings.flat().map(idIn));
  const strays = (await store.keys(KEYS.summary(''))).filter((key) => !listed.has(idIn(key)));
  let added = 0;
  for (let start = 0; start < strays.length; start += BATCH) {
    const read = await readRecords(store, summarySchema, strays.slice(start, start + BATCH));
    const keys = read.flatMap((match) => (match ? matchKey(match) : []));
    if (keys.length > 0) await store.write(keys.map((key) => [key, true]));
    added += keys.length;
  }
  return { added, damaged: strays.length - added };
}

/** Builds the index of a store that an earlier version wrote. Every later call costs one read. */
export async function ensureIndex(store: Store): Promise<void> {
  const isLacking = async (): Promise<boolean> => (await store.read([COMPLETE]))[0] === undefined;
  if (!(await isLacking())) return;
  await indexStrays(store);
  const unfinished = new Set((await store.keys(prefixOf('unfinished'))).map(idIn));
  const tables = (await listTables(store))
    .filter(({ match = '' }, place) => place < RECENT_TABLES || unfinished.has(match))
    .map(({ code, updatedAt }) => indexKey('tables', updatedAt, code));
  // A database that has stopped answering lists nothing, which must not pass for a complete index.
  if (await isLacking()) await store.write([...tables, COMPLETE].map((key) => [key, true]));
}
