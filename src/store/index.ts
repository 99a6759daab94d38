import type { KeyPage, Store } from '../session/ports';
import { type Change, Database, isQuotaError } from './database';
import { unwrap, wrap } from './envelope';

export type Trouble = 'full' | 'unavailable';

const RECOVERY_INTERVAL = 5000;

/** Every change goes to memory first, and stays there until the database has it. */
class BufferedStore implements Store {
  readonly #database = new Database();
  readonly #unsaved = new Map<string, Change>();
  readonly #onTrouble: (trouble: Trouble | undefined) => void;
  #trouble: Trouble | undefined;
  #saving = Promise.resolve();
  #recovery: ReturnType<typeof setTimeout> | undefined;

  constructor(onTrouble: (trouble: Trouble | undefined) => void) {
    this.#onTrouble = onTrouble;
  }

  async read(keys: string[]): Promise<unknown[]> {
    const unsaved = keys.map((key) => this.#unsaved.get(key));
    const saved = unsaved.every(Boolean) ? [] : await this.#ask(() => this.#database.get(keys));
    // A database that does not answer may well hold the record, so it is unreadable rather than absent.
    const unanswered = typeof indexedDB === 'undefined' ? undefined : null;
    return unsaved.map((change, index) => {
      if (change) return unwrap(structuredClone(change[1]));
      return saved ? unwrap(saved[index]) : unanswered;
    });
  }

  async keys(prefix: string, { after, limit }: Partial<KeyPage> = {}): Promise<string[]> {
    const unsaved = [...this.#unsaved.values()].filter(
      ([key]) => key.startsWith(prefix) && (after === undefined || key > after),
    );
    // Each unsaved change may be the removal of a key that the database still lists.
    const enough = limit && limit + unsaved.length;
    const keys = new Set(await this.#ask(() => this.#database.keys(prefix, after, enough)));
    for (const [key, record] of unsaved) {
      if (record) keys.add(key);
      else keys.delete(key);
    }
    return [...keys].sort().slice(0, limit);
  }

  async write(records: [key: string, value: unknown][]): Promise<void> {
    const changes = records.map(([key, value]): Change => [
      key,
      value === undefined ? undefined : wrap(value),
    ]);
    for (const change of changes) this.#unsaved.set(change[0], change);
    // Play does not wait on a database that is known to fail.
    if (!this.#trouble) await this.#save();
  }

  async remove(keys: string[]): Promise<void> {
    for (const key of keys) this.#unsaved.set(key, [key, undefined]);
    if (this.#trouble !== 'unavailable') await this.#save();
  }

  async #ask<Answer>(question: () => Promise<Answer>): Promise<Answer | undefined> {
    if (this.#trouble === 'unavailable') return undefined;
    try {
      return await question();
    } catch {
      this.#report('unavailable');
      return undefined;
    }
  }

  /** One save at a time keeps writes in order. Those that queue up meanwhile share a transaction. */
  #save(): Promise<void> {
    this.#saving = this.#saving.then(async () => {
      // With the database out of reach, saves that were already queued leave the retrying to the timer.
      if (this.#trouble === 'unavailable' && this.#recovery !== undefined) return;
      this.#report(await this.#flush());
    });
    return this.#saving;
  }

  async #flush(): Promise<Trouble | undefined> {
    // Changes that arrive during a recovery have no save of their own.
    do {
      const changes = [...this.#unsaved.values()];
      if (changes.length === 0 && !this.#trouble) break;
      const trouble = await this.#apply(changes);
      // Removals make room, and a full database takes them only on their own.
      const removals = changes.filter(([, record]) => !record);
      const madeRoom = trouble === 'full' && removals.length > 0 && !(await this.#apply(removals));
      if (trouble && !madeRoom) return trouble;
    } while (this.#unsaved.size > 0);
    return undefined;
  }

  async #apply(changes: Change[]): Promise<Trouble | undefined> {
    try {
      await this.#database.apply(changes);
    } catch (error) {
      return isQuotaError(error) ? 'full' : 'unavailable';
    }
    for (const change of changes) {
      if (this.#unsaved.get(change[0]) === change) this.#unsaved.delete(change[0]);
    }
    return undefined;
  }

  #report(trouble: Trouble | undefined): void {
    clearTimeout(this.#recovery);
    this.#recovery = trouble ? setTimeout(() => this.#recover(), RECOVERY_INTERVAL) : undefined;
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    this.#onTrouble(trouble);
    if (!trouble && this.#unsaved.size > 0) void this.#save();
  }

  #recover(): void {
    this.#recovery = undefined;
    void this.#save();
  }
}

/** `onTrouble` hears when values begin to be kept in memory only, and `undefined` once they are all saved. */
export function openStore(onTrouble: (trouble: Trouble | undefined) => void): Store {
  return new BufferedStore(onTrouble);
}

/** Asks the browser not to clear this site's data when it is short of space, and says whether it agreed. */
export async function requestPersistence(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // There is no storage manager on plain http.
    return false;
  }
}
