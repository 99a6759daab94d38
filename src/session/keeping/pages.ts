import { readRecords } from '../history';
import type { Store } from '../ports';
import { KEYS, summarySchema, type MatchSummary } from '../records';
import { ensureIndex, indexStrays } from './catch-up';
import { idIn, listingOf, prefixOf, type MatchListing } from './index-keys';

export interface Run {
  /** Newest first. */
  matches: MatchSummary[];
  more: boolean;
}

export type Runs = Record<MatchListing, Run>;

/** Reads history from its newest end, and no further than it is asked to. Each summary is read once. */
export class MatchPages {
  private readonly summaries = new Map<string, MatchSummary | undefined>();
  private unlisted: Promise<{ added: number; damaged: number }> | undefined;
  private unlistedDamage = 0;

  constructor(private readonly store: Store) {}

  /** How many of the matches met so far can't be read. */
  get damaged(): number {
    return this.unlistedDamage + [...this.summaries.values()].filter((summary) => !summary).length;
  }

  /** The newest so many matches of each listing. */
  async newest(counts: Record<MatchListing, number>): Promise<Runs> {
    await ensureIndex(this.store);
    const [unfinished, ended] = await Promise.all([
      this.run('unfinished', counts.unfinished),
      this.run('ended', counts.ended),
    ]);
    if (ended.more) return { unfinished, ended };
    // An earlier version, still open in some tab, may have stored matches since the index was built.
    const first = !this.unlisted;
    const { added, damaged } = await (this.unlisted ??= indexStrays(this.store));
    this.unlistedDamage = damaged;
    return first && added > 0 ? this.newest(counts) : { unfinished, ended };
  }

  private async run(listing: MatchListing, count: number): Promise<Run> {
    const keys = await this.store.keys(prefixOf(listing), { limit: count + 1 });
    const ids = keys.slice(0, count).map(idIn);
    // One that was read under the other listing has changed since.
    const unread = ids.filter((id) => !this.listed(id, listing));
    const read = await readRecords(this.store, summarySchema, unread.map(KEYS.summary));
    unread.forEach((id, place) => this.summaries.set(id, read[place]));
    return { matches: ids.flatMap((id) => this.listed(id, listing) ?? []), more: keys.length > count };
  }

  private listed(id: string, listing: MatchListing): MatchSummary | undefined {
    const summary = this.summaries.get(id);
    return summary && listingOf(summary) === listing ? summary : undefined;
  }
}
