import * as v from 'valibot';
import { countSchema } from '../../crypto/schemas';
import { readRecord, readRecords } from '../history';
import type { Device } from '../ports';
import { KEYS } from '../records';
import { openLetter, postedSchema, type Opened } from './letter';

/** In places. A letter takes one for each KiB or part of one. */
export const ROOM_FOR_LETTERS = { author: 5000, table: 30_000 };

const recordSchema = v.object({
  ...postedSchema.entries,
  order: countSchema,
  waiting: v.optional(v.literal(true)),
});

export interface Kept extends Opened {
  /** Rises as letters come to this device. */
  order: number;
  /** Written here, and not yet known to be with a host. */
  waiting?: true;
}

/** What is kept of one device's writing, oldest first by its own clock. */
interface Shelf {
  letters: { id: string; time: number; places: number }[];
  places: number;
}

/**
 * A table's letters on one device, each in a record of its own. When room runs out, the author who takes the most
 * loses their oldest, so nobody's talk can push out a quieter person's.
 */
export class Archive {
  private readonly byId = new Map<string, Kept>();
  private readonly shelves = new Map<string, Shelf>();
  private readonly waitingIds = new Set<string>();
  private places = 0;
  private nextOrder = 0;

  constructor(
    private readonly device: Device,
    private readonly code: string,
    private readonly room = ROOM_FOR_LETTERS,
  ) {}

  /** In the order in which they came. */
  get all(): Kept[] {
    return [...this.byId.values()];
  }

  get waiting(): Kept[] {
    return [...this.waitingIds].flatMap((id) => this.byId.get(id) ?? []);
  }

  get(id: string): Kept | undefined {
    return this.byId.get(id);
  }

  lastTimeOf(author: string): number {
    return this.shelves.get(author)?.letters.at(-1)?.time ?? 0;
  }

  async load(): Promise<void> {
    const { store, identity } = this.device;
    const records = await readRecords(store, recordSchema, await store.keys(KEYS.letter(this.code, '')));
    const sound = records.filter((record) => record !== undefined);
    for (const { order, waiting, ...posted } of sound.sort((first, second) => first.order - second.order)) {
      const opened = openLetter(posted, identity);
      if (opened) this.hold({ ...opened, order, waiting });
    }
    // Earlier versions kept the whole chat in one record.
    const bundle = await readRecord(store, v.array(postedSchema), KEYS.chat(this.code));
    if (!bundle) return;
    await this.put(bundle.flatMap((posted) => openLetter(posted, identity) ?? []));
    await store.remove([KEYS.chat(this.code)]);
  }

  /** A letter that is already here keeps its place. */
  async put(letters: Opened[], waiting?: true): Promise<void> {
    const { store } = this.device;
    const keyOf = (id: string): string => KEYS.letter(this.code, id);
    const records = letters.map((opened): [string, v.InferOutput<typeof recordSchema>] => {
      const order = this.byId.get(opened.id)?.order ?? this.nextOrder;
      this.hold({ ...opened, order, waiting });
      return [keyOf(opened.id), { ...opened.posted, order, waiting }];
    });
    await store.write(records);
    const dropped = letters.flatMap(({ letter }) => this.makeRoom(letter.from.key));
    if (dropped.length > 0) await store.remove(dropped.map(keyOf));
  }

  async forget(): Promise<void> {
    const { store } = this.device;
    await store.remove([KEYS.chat(this.code), ...(await store.keys(KEYS.letter(this.code, '')))]);
  }

  private hold(kept: Kept): void {
    const { id, letter, posted, order, waiting } = kept;
    if (!this.byId.has(id)) {
      const shelf = this.shelves.get(letter.from.key) ?? { letters: [], places: 0 };
      const places = Math.ceil(posted.body.length / 1024);
      const before = shelf.letters.findLastIndex(({ time }) => time <= letter.time);
      shelf.letters.splice(before + 1, 0, { id, time: letter.time, places });
      shelf.places += places;
      this.places += places;
      this.shelves.set(letter.from.key, shelf);
    }
    this.byId.set(id, kept);
    this.nextOrder = Math.max(this.nextOrder, order + 1);
    if (waiting) this.waitingIds.add(id);
    else this.waitingIds.delete(id);
  }

  /** Gives the ids of the letters that had to go. */
  private makeRoom(author: string): string[] {
    const dropped: string[] = [];
    for (let shelf = this.overfull(author); shelf; shelf = this.overfull(author)) {
      const oldest = shelf.letters.shift();
      if (!oldest) break;
      shelf.places -= oldest.places;
      this.places -= oldest.places;
      this.byId.delete(oldest.id);
      this.waitingIds.delete(oldest.id);
      dropped.push(oldest.id);
    }
    return dropped;
  }

  private overfull(author: string): Shelf | undefined {
    const own = this.shelves.get(author);
    if (own && own.places > this.room.author) return own;
    if (this.places <= this.room.table) return undefined;
    return [...this.shelves.values()].reduce((most, shelf) => (shelf.places > most.places ? shelf : most));
  }
}
