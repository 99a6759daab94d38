// Fills a phone's store with made-up matches: summaries, accounts and tables, with no logs behind them.
import type { Page } from '@playwright/test';
import { ensureIndex } from '../../../src/session/keeping/catch-up';
import { storeMatches } from '../../../src/session/keeping/matches';
import { storeTable } from '../../../src/session/keeping/tables';
import type { Account, MatchSummary } from '../../../src/session/records';
import { MemoryStore } from '../../table/support/store';
import { tableFor } from '../../table/support/summaries';

/** Runs in the page. */
async function put(json: string) {
  const opening = indexedDB.open('parlour');
  opening.onupgradeneeded = () => opening.result.createObjectStore('records');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction('records', 'readwrite');
  for (const [key, value] of JSON.parse(json))
    transaction.objectStore('records').put({ format: 1, value }, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}

interface Stocking {
  accounts?: Record<string, Account>;
  /** False leaves the store as versions without the index did. */
  indexed?: boolean;
}

/** Stores the matches as the app would, each at a table of its own that was never closed. The app must be open. */
export async function stock(
  page: Page,
  matches: MatchSummary[],
  { accounts = {}, indexed = true }: Stocking = {},
) {
  const store = new MemoryStore();
  await ensureIndex(store);
  await storeMatches(
    store,
    matches,
    Object.entries(accounts).map(([id, account]) => [`account/${id}`, account]),
  );
  for (const match of matches) await storeTable(store, tableFor(match));
  if (!indexed) await store.remove(await store.keys('index/'));
  await page.evaluate(put, JSON.stringify([...store.records]));
}
