import type { KeyPage, Store } from '../../../src/session/ports';

export class MemoryStore implements Store {
  constructor(readonly records = new Map<string, unknown>()) {}

  async read(keys: string[]) {
    return keys.map((key) => structuredClone(this.records.get(key)));
  }

  async write(records: [string, unknown][]) {
    for (const [key, value] of structuredClone(records)) {
      if (value === undefined) this.records.delete(key);
      else this.records.set(key, value);
    }
  }

  async keys(prefix: string, { after = '', limit }: Partial<KeyPage> = {}) {
    const keys = [...this.records.keys()].filter((key) => key.startsWith(prefix) && key > after);
    return keys.sort().slice(0, limit);
  }

  async remove(keys: string[]) {
    for (const key of keys) this.records.delete(key);
  }
}
