import * as v from 'valibot';
import type { Schema } from '../engine/game';
import { accountSchema, type Account } from '../engine/log/account';
import { seatedIn } from './lobby';
import type { Store } from './ports';
import { KEYS, summarySchema, tableSchema, type MatchSummary, type TableRecord } from './records';

/** One value for each key, with nothing in place of a record that is missing or damaged. */
export async function readRecords<Value>(
  store: Store,
  schema: Schema<Value>,
  keys: string[],
): Promise<(Value | undefined)[]> {
  return (await store.read(keys)).map((stored) => {
    const parsed = v.safeParse(schema, stored);
    return parsed.success ? parsed.output : undefined;
  });
}

export async function readRecord<Value>(
  store: Store,
  schema: Schema<Value>,
  key: string,
): Promise<Value | undefined> {
  return (await readRecords(store, schema, [key]))[0];
}

const newestFirst = (first: { updatedAt: number }, second: { updatedAt: number }): number =>
  second.updatedAt - first.updatedAt;

export async function listMatches(store: Store): Promise<{ matches: MatchSummary[]; damaged: number }> {
  const records = await readRecords(store, summarySchema, await store.keys(KEYS.summary('')));
  const matches = records.filter((summary) => summary !== undefined).sort(newestFirst);
  return { matches, damaged: records.length - matches.length };
}

export function loadSummary(store: Store, id: string): Promise<MatchSummary | undefined> {
  return readRecord(store, summarySchema, KEYS.summary(id));
}

/** Only a match that has ended has an account. */
export function loadAccount(store: Store, id: string): Promise<Account | undefined> {
  return readRecord(store, accountSchema, KEYS.account(id));
}

export interface TableListing {
  code: string;
  game: string;
  online: boolean;
  names: string[];
  match: string | undefined;
  updatedAt: number;
}

export function describeTable({ code, online, lobby, updatedAt }: TableRecord): TableListing {
  const names = seatedIn(lobby).map(({ name }) => name);
  return { code, game: lobby.game, online, names, match: lobby.match, updatedAt };
}

/** The tables that this device has not quit. */
export async function listTables(store: Store): Promise<TableListing[]> {
  const records = await readRecords(store, tableSchema, await store.keys(KEYS.table('')));
  return records
    .filter((table) => table !== undefined)
    .map(describeTable)
    .sort(newestFirst);
}
