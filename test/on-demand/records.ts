// Puts the records of a device from test/table's harness into a browser.
import type { Page } from '@playwright/test';

export type Records = [key: string, value: unknown][];

/** Runs in the page. */
async function replace(json: string) {
  const records = JSON.parse(json, (_, value) =>
    value?.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)),
  );
  const opening = indexedDB.open('parlour');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction('records', 'readwrite');
  const store = transaction.objectStore('records');
  store.clear();
  for (const [key, value] of records) store.put({ format: 1, value }, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

/** They take the place of all that the phone had. The app must have opened its storage once. */
export async function storeRecords(page: Page, records: Records): Promise<void> {
  const asText = (_, value) =>
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value;
  await page.evaluate(replace, JSON.stringify(records, asText));
  await page.reload();
}
