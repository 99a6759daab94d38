import type { Shown } from '../../engine/log/audit';
import { range } from '../../engine/lists';
import { readRecords } from '../history';
import type { Store } from '../ports';
import { KEYS, shownSchema, type Notes } from '../records';

const PAGE_LENGTH = 16;

type Digests = Notes['shown'];
type Records = [key: string, value: Digests | undefined][];

function pageOf(shown: Map<number, Shown>, page: number): Digests {
  return range(PAGE_LENGTH).flatMap((offset): Digests => {
    const step = page * PAGE_LENGTH + offset;
    const digest = shown.get(step);
    return digest ? [[step, digest]] : [];
  });
}

/**
 * Stores the digests of a hand's frames a page at a time, so that a move late in a long hand writes no more than an
 * early one. The page that is still filling goes in the match's notes.
 */
export class ShownPages {
  /** The pages in storage, in ascending order. */
  private stored: number[] = [];
  /** The page that was filling at the last save. Before the first, what is stored may be of another log. */
  private filling: number | undefined;

  constructor(private readonly match: string) {}

  async load(store: Store): Promise<Digests> {
    const prefix = KEYS.shown(this.match, '');
    const keys = await store.keys(prefix);
    this.stored = keys.map((key) => Number(key.slice(prefix.length))).sort((first, second) => first - second);
    return keys.length > 0 ? (await readRecords(store, shownSchema, keys)).flatMap((page) => page ?? []) : [];
  }

  succeed(former: ShownPages): void {
    this.stored = [...former.stored];
  }

  /** What to write now: the page for the notes, and the records of those that have filled or been audited. */
  due(shown: Map<number, Shown>, lastStep: number): { latest: Digests; records: Records } {
    const filling = Math.floor(lastStep / PAGE_LENGTH);
    // A hand is audited from its start, so the oldest pages are the first to be done with.
    const needed =
      this.filling === undefined ? -1 : this.stored.findIndex((page) => pageOf(shown, page).length > 0);
    const done = this.stored.splice(0, needed < 0 ? Infinity : needed);
    const pages = new Map<number, Digests | undefined>(done.map((page) => [page, undefined]));
    for (let page = this.filling ?? 0; page < filling && shown.size > 0; page++) {
      const digests = pageOf(shown, page);
      if (digests.length === 0) continue;
      pages.set(page, digests);
      this.stored.push(page);
    }
    this.filling = filling;
    const records: Records = [...pages].map(([page, digests]) => [KEYS.shown(this.match, page), digests]);
    return { latest: pageOf(shown, filling), records };
  }
}
