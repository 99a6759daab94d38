import { listTables, loadSummary } from '../../session/history';
import { storage } from '../app/storage.svelte';
import { isThisEvening } from '../app/under-way';

export type OpenTable = Awaited<ReturnType<typeof listTables>>[number];

const MOST_SHOWN = 3;

/** Tables worth going back to: any with a match under way, and this evening's gatherings. */
export async function openTables(): Promise<OpenTable[]> {
  const { store } = storage;
  const open: OpenTable[] = [];
  for (const table of await listTables(store)) {
    const summary = table.match ? await loadSummary(store, table.match) : undefined;
    const gathered = (table.online || table.names.length > 1) && isThisEvening(table.updatedAt);
    if (gathered || summary?.status === 'unfinished') open.push(table);
    if (open.length === MOST_SHOWN) break;
  }
  return open;
}
