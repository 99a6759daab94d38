import { listTables, loadSummary } from '../../session/history';
import { storage } from './storage.svelte';

const EVENING = 6 * 60 * 60 * 1000;

/** Whether a time belongs to the gathering that may still be going on. */
export function isThisEvening(time: number): boolean {
  return Date.now() - time < EVENING;
}

/** Whether this device has only stepped away from a match. One that was left long ago doesn't count. */
export async function isMatchUnderWay(): Promise<boolean> {
  const { store } = storage;
  for (const { match } of await listTables(store)) {
    const summary = match ? await loadSummary(store, match) : undefined;
    if (summary?.status === 'unfinished' && isThisEvening(summary.updatedAt)) return true;
  }
  return false;
}
