import { hasTables } from '../../session/keeping/any-table';
import type { LiveTable } from '../../session/keeping/tables';
import { storage } from './storage.svelte';

const EVENING = 6 * 60 * 60 * 1000;

/** The tables with an unfinished match, and those of the gathering that may still be going on. Newest first. */
export async function* tablesInUse(): AsyncGenerator<LiveTable> {
  if (!(await hasTables(storage.store))) return;
  // If the code can't be fetched, no table could be opened either.
  const reader = await import('../../session/keeping/tables').catch(() => undefined);
  if (reader) yield* reader.liveTables(storage.store, Date.now() - EVENING);
}

/** Whether this device has only stepped away from a match. One that was left long ago doesn't count. */
export async function isMatchUnderWay(): Promise<boolean> {
  for await (const { unfinished } of tablesInUse()) {
    if (unfinished && Date.now() - unfinished.updatedAt < EVENING) return true;
  }
  return false;
}
