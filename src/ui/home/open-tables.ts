import type { TableListing } from '../../session/history';
import { tablesInUse } from '../app/under-way';

export type OpenTable = TableListing;

const MOST_SHOWN = 3;

/** Tables worth going back to: any with a match under way, and this evening's gatherings. */
export async function openTables(): Promise<OpenTable[]> {
  const open: OpenTable[] = [];
  for await (const table of tablesInUse()) {
    if (table.unfinished || table.online || table.names.length > 1) open.push(table);
    if (open.length === MOST_SHOWN) break;
  }
  return open;
}
