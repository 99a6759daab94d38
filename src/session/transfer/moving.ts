import * as v from 'valibot';
import { toBase64 } from '../../crypto/bytes';
import { identityFrom } from '../../crypto/identity';
import { hashSchema, keySchema } from '../../crypto/schemas';
import { base64Schema } from '../../engine/log/export';
import { isIntact, parseFields, writeFile, type Members } from '../../engine/log/file';
import { listMatches, listTables, readRecord, readRecords, type TableListing } from '../history';
import { finishDeletion, listDeletions } from '../keeping/deletion';
import { storeMatches } from '../keeping/matches';
import { tableKeys } from '../keeping/tables';
import { cleanName } from '../names';
import type { Store } from '../ports';
import { KEYS, summarySchema } from '../records';
import type { FileRefusal } from './refusal';

const identitySchema = v.object({
  name: v.pipe(v.string(), v.transform(cleanName)),
  key: keySchema,
  seed: v.pipe(base64Schema, v.length(32)),
});
export type CarriedIdentity = v.InferOutput<typeof identitySchema>;

/** The only file that holds a secret. Gives nothing if the device's seed can't be read. */
export async function exportIdentity(store: Store, name: string): Promise<string | undefined> {
  const seed = await readRecord(store, hashSchema, KEYS.identity);
  return seed && writeFile('identity', { name, key: (await identityFrom(seed)).key, seed: toBase64(seed) });
}

export async function readIdentity(members: Members): Promise<CarriedIdentity | FileRefusal> {
  const parsed = parseFields(identitySchema, members);
  if ('code' in parsed) return parsed;
  const { seed, key } = parsed.fields;
  return isIntact(members) && (await identityFrom(seed)).key === key
    ? parsed.fields
    : { code: 'badChecksum' };
}

/** The tables with a match that can go on. Its seats, sealed moves and shuffle all hang on this device's key. */
export async function tablesInPlay(store: Store): Promise<TableListing[]> {
  const tables = await listTables(store);
  const matches = await readRecords(
    store,
    summarySchema,
    tables.map(({ match = '' }) => KEYS.summary(match)),
  );
  return tables.filter(
    (_, index) => matches[index]?.status === 'unfinished' && !matches[index].verdict.problem,
  );
}

/** Tables know a device by its key, and its letters are boxed to that key, so neither is of use with another. */
async function tableRecords(store: Store): Promise<string[]> {
  const listed = (await listTables(store)).flatMap(({ code, updatedAt }) => tableKeys(code, updatedAt));
  const talk = await Promise.all(
    ['letter/', KEYS.chat(''), KEYS.read('')].map((prefix) => store.keys(prefix)),
  );
  return [...listed, ...talk.flat()];
}

/**
 * Replaces this device's key in one write, unless a match is under way. The seats that the new key played become
 * `mine`, and those that the old one played stay so.
 */
export async function adoptIdentity(store: Store, { seed, key }: CarriedIdentity): Promise<boolean> {
  if ((await tablesInPlay(store)).length > 0) return false;
  // Undoing one could bring back a table of the old key.
  for (const { summary } of await listDeletions(store)) await finishDeletion(store, summary.id);
  const claimed = (await listMatches(store)).matches
    .filter(({ players }) => players.some((one) => one.key === key && !one.mine))
    .map((match) => ({
      ...match,
      players: match.players.map((one) => ({ ...one, mine: one.mine || one.key === key })),
    }));
  const gone = (await tableRecords(store)).map((record): [string, unknown] => [record, undefined]);
  await storeMatches(store, claimed, [...gone, [KEYS.identity, seed]]);
  return true;
}
