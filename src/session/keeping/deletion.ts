import { loadSummary, readRecord, readRecords } from '../history';
import type { Store } from '../ports';
import { deletionSchema, KEYS, type Deletion } from '../records';
import { listedKeys, removeMatch, storeMatches } from './matches';
import { storeTable, tableAt, tableKeys } from './tables';

const isAbsent = async (store: Store, key: string): Promise<boolean> =>
  (await store.read([key]))[0] === undefined;

/**
 * Takes a match out of history and the club at once, and keeps what is needed to undo that in storage, where it
 * outlasts a reload. A table can't go on without its match, so that goes too. One that only shows the result
 * returns to its lobby.
 */
export async function deleteMatch(store: Store, id: string, at: number): Promise<Deletion | undefined> {
  const summary = await loadSummary(store, id);
  if (!summary) return undefined;
  const held = await tableAt(store, summary);
  const table = summary.status === 'unfinished' ? held : undefined;
  if (held && !table) await storeTable(store, { ...held, lobby: { ...held.lobby, match: undefined } });
  const gone = [...listedKeys(summary), ...(table ? tableKeys(table.code, table.updatedAt) : [])];
  const deletion: Deletion = { summary, table, at };
  await store.write([
    [KEYS.deletion(id), deletion],
    ...gone.map((key): [string, unknown] => [key, undefined]),
  ]);
  return deletion;
}

/** The deletions that can still be undone, oldest first. */
export async function listDeletions(store: Store): Promise<Deletion[]> {
  const records = await readRecords(store, deletionSchema, await store.keys(KEYS.deletion('')));
  return records.filter((record) => record !== undefined).sort((first, second) => first.at - second.at);
}

/** False if it is too late. A match or table that has come back meanwhile, by an import or an invite, stands. */
export async function undoDeletion(store: Store, id: string): Promise<boolean> {
  const deletion = await readRecord(store, deletionSchema, KEYS.deletion(id));
  if (!deletion) return false;
  const { summary, table } = deletion;
  if (table && (await isAbsent(store, KEYS.table(table.code)))) await storeTable(store, table);
  const summaries = (await isAbsent(store, KEYS.summary(id))) ? [summary] : [];
  await storeMatches(store, summaries, [[KEYS.deletion(id), undefined]]);
  return true;
}

/** Removes for good what a deletion left, except for a match or table that has come back meanwhile. */
export async function finishDeletion(store: Store, id: string): Promise<void> {
  const deletion = await readRecord(store, deletionSchema, KEYS.deletion(id));
  if (!deletion) return;
  const code = deletion.table?.code;
  if (code !== undefined && (await isAbsent(store, KEYS.table(code)))) {
    await store.remove([KEYS.chat(code), KEYS.read(code), ...(await store.keys(KEYS.letter(code, '')))]);
  }
  if (await isAbsent(store, KEYS.summary(id))) await removeMatch(store, id);
  else await store.remove([KEYS.deletion(id)]);
}
