import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

const OPEN_TIMEOUT = 3000;
const TRANSACTION_TIMEOUT = 20_000;
/** Fewer keys than this are read sooner one by one. */
const SHORTEST_RUN = 64;

/** A record to put, or `undefined` to delete the key. */
export type Change = [key: string, record: object | undefined];

export function isQuotaError(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

function connect(): UseStore {
  return createStore('parlour', 'records');
}

/** Gives `null` for what the browser can't load, and lets the rest of the transaction go on. */
function outcomeOf<Result>(request: IDBRequest<Result>): Promise<Result | null> {
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      event.stopPropagation();
      resolve(null);
    };
  });
}

/**
 * Reads many neighbouring keys, such as a log's, with two requests in place of one each. Gives nothing if too many
 * others lie among them, or if the browser can't load one of the records.
 */
async function getRun(store: IDBObjectStore, keys: string[]): Promise<unknown[] | undefined> {
  const sorted = keys.toSorted();
  const range = IDBKeyRange.bound(sorted[0], sorted.at(-1));
  const found = await outcomeOf(store.getAllKeys(range, 2 * keys.length));
  const records =
    found && found.length < 2 * keys.length && (await outcomeOf<unknown[]>(store.getAll(range)));
  if (!records) return undefined;
  const byKey = new Map(found.map((key, place) => [key, records[place]]));
  return keys.map((key) => byKey.get(key));
}

/** IndexedDB, made to answer or fail within a bounded time. */
export class Database {
  #connection = connect();

  get(keys: string[]): Promise<unknown[]> {
    return this.#transact('readonly', async (store) => {
      const run = keys.length >= SHORTEST_RUN ? await getRun(store, keys) : undefined;
      return run ?? Promise.all(keys.map((key) => outcomeOf<unknown>(store.get(key))));
    });
  }

  async keys(prefix: string, after?: string, limit?: number): Promise<string[]> {
    const keys = await this.#transact('readonly', (store) => {
      const range = IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);
      return promisifyRequest(store.getAllKeys(range, limit));
    });
    return keys.filter((key) => typeof key === 'string');
  }

  /** All or nothing. */
  async apply(changes: Change[]): Promise<void> {
    await this.#transact('readwrite', (store) => {
      try {
        const requests = changes.map(([key, record]) =>
          record ? store.put(record, key) : store.delete(key),
        );
        // Left to itself, it would commit only once this thread had heard back about every request.
        store.transaction.commit();
        return Promise.all(requests.map((request) => promisifyRequest<unknown>(request as IDBRequest)));
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
    });
  }

  /** iOS closes the database under a running page, and only a new connection works after that. */
  async #transact<Result>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await this.#attempt(mode, work);
    } catch (error) {
      if (isQuotaError(error)) throw error;
      this.#connection = connect();
      return this.#attempt(mode, work);
    }
  }

  async #attempt<Result>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Promise<Result>,
  ): Promise<Result> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let late = false;
    try {
      return await new Promise<Result>((resolve, reject) => {
        const giveUp = (): void => {
          late = true;
          reject(new Error('IndexedDB did not answer'));
        };
        timer = setTimeout(giveUp, OPEN_TIMEOUT);
        this.#connection(mode, async (store) => {
          // An open that answers after all must not put old values over newer ones.
          if (late) return;
          clearTimeout(timer);
          timer = setTimeout(giveUp, TRANSACTION_TIMEOUT);
          const [result] = await Promise.all([work(store), promisifyRequest(store.transaction)]);
          resolve(result);
        }).catch(reject);
      });
    } finally {
      clearTimeout(timer);
    }
  }
}
