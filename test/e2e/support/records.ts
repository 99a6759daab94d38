import type { Page } from '@playwright/test';

/** Runs in the page. */
async function put(json: string) {
  const records = JSON.parse(json, (_, value) =>
    value?.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)),
  );
  const opening = indexedDB.open('parlour');
  opening.onupgradeneeded = () => opening.result.createObjectStore('records');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction('records', 'readwrite');
  for (const [key, record] of records) transaction.objectStore('records').put(record, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}

/** Puts records, each in its envelope, into the database of a page that has the app open. */
export async function putRecords(page: Page, records: [key: string, record: unknown][]): Promise<void> {
  const asText = (_, value) =>
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value;
  await page.evaluate(put, JSON.stringify(records, asText));
}

export function storedKeys(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('parlour');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const asking = opening.result.transaction('records').objectStore('records').getAllKeys();
    await new Promise((resolve) => (asking.onsuccess = resolve));
    opening.result.close();
    return asking.result as string[];
  });
}
