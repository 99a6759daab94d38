import { describeTable, readRecords, type TableListing } from '../history';
import type { KeyPage, Store } from '../ports';
import { KEYS, summarySchema, tableSchema, type MatchSummary, type TableRecord } from '../records';
import { ensureIndex } from './catch-up';
import { idIn, indexKey, prefixOf } from './index-keys';

const FIRST_BATCH = 12;

/** The keys of a table as it was stored at `updatedAt`. */
export const tableKeys = (code: string, updatedAt: number): string[] => [
  KEYS.table(code),
  indexKey('tables', updatedAt, code),
];

/** Stores a table, and moves it in the index from where it was stored at `formerlyAt`. `also` joins the same write. */
export function storeTable(
  store: Store,
  table: TableRecord,
  formerlyAt = table.updatedAt,
  also: [key: string, value: unknown][] = [],
): Promise<void> {
  return store.write([
    [indexKey('tables', formerlyAt, table.code), undefined],
    [indexKey('tables', table.updatedAt, table.code), true],
    [KEYS.table(table.code), table],
    ...also,
  ]);
}

export interface LiveTable extends TableListing {
  unfinished: MatchSummary | undefined;
}

/**
 * The tables that have an unfinished match or have changed since a time, newest first. Any other that it passes
 * leaves the index until it is next stored, so the tables of past evenings cost nothing.
 */
export async function* liveTables(store: Store, since: number): AsyncGenerator<LiveTable> {
  await ensureIndex(store);
  // Batches grow, so that a long run of spent tables takes few transactions.
  for (let page: KeyPage | undefined = { limit: FIRST_BATCH }; page;) {
    const keys: string[] = await store.keys(prefixOf('tables'), page);
    const tables = await readRecords(store, tableSchema, keys.map(idIn).map(KEYS.table));
    const matchKeys = tables.map((table) => KEYS.summary(table?.lobby.match ?? ''));
    const matches = await readRecords(store, summarySchema, matchKeys);
    const live: LiveTable[] = [];
    const spent: string[] = [];
    for (const [place, key] of keys.entries()) {
      const [table, match] = [tables[place], matches[place]];
      // What can't be read now may be read later, so it keeps its key.
      if (!table) continue;
      const unfinished = match?.status === 'unfinished' ? match : undefined;
      if (key !== indexKey('tables', table.updatedAt, table.code)) spent.push(key);
      else if (unfinished || table.updatedAt > since) live.push({ ...describeTable(table), unfinished });
      else if (match || !table.lobby.match) spent.push(key);
    }
    if (spent.length > 0) await store.remove(spent);
    yield* live;
    page = keys.length < page.limit ? undefined : { after: keys.at(-1), limit: 2 * page.limit };
  }
}

/** The table that is playing a match or showing its result, if this device has not quit it. */
export async function tableAt(store: Store, { id, table }: MatchSummary): Promise<TableRecord | undefined> {
  const [record] = await readRecords(store, tableSchema, [KEYS.table(table)]);
  return record?.lobby.match === id ? record : undefined;
}
