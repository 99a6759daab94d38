import { listTables } from '../../session/history';
import type { MatchSummary } from '../../session/records';
import { storage } from '../app/storage.svelte';

/** Gives a test for whether a match can be carried on: it is unfinished, and its table is still at it. */
export async function loadResumable(): Promise<(match: MatchSummary) => boolean> {
  const tables = await listTables(storage.store);
  return ({ id, status }) => status === 'unfinished' && tables.some(({ match }) => match === id);
}
