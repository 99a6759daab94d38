import { listingOf, type MatchListing } from '../../session/keeping/index-keys';
import { MatchPages, type Run, type Runs } from '../../session/keeping/pages';
import { tableAt } from '../../session/keeping/tables';
import { storage } from '../app/storage.svelte';
import { loadClub } from '../club/load';
import type { Place } from './place.svelte';
import { EVERYTHING, Finder, narrows, type Query } from './search';

const PAGE = 20;
/** Few enough unfinished matches that a heap of forgotten ones can't bury the rest. */
const FIRST_PAGE: Place['counts'] = { unfinished: 3, ended: PAGE };

export interface Shown extends Runs {
  /** The ids of the unfinished matches that this device still has a table for. */
  resumable: string[];
  /** How many matches a search or filter found. */
  found: number | undefined;
  damaged: number;
}

/** What the history screen lists. It reads a page at a time, and every match only for a search or filter. */
export class MatchList {
  query: Query = $state.raw(EVERYTHING);
  counts = FIRST_PAGE;
  shown: Shown | undefined = $state.raw();
  finder: Finder | undefined = $state.raw();
  private readonly pages = new MatchPages(storage.store);
  private finding: Promise<Finder> | undefined;
  private latest = 0;

  constructor(place: Place | undefined) {
    if (place) ({ query: this.query, counts: this.counts } = place);
  }

  ask(change: Partial<Query>): Promise<void> {
    this.query = { ...this.query, ...change };
    this.counts = FIRST_PAGE;
    return this.show();
  }

  extend(listing: MatchListing): Promise<void> {
    this.counts = { ...this.counts, [listing]: this.counts[listing] + PAGE };
    return this.show();
  }

  /** For when the stored matches have changed. */
  async reload(): Promise<void> {
    const searched = this.finding !== undefined;
    this.finding = undefined;
    await this.show();
    if (searched) await this.readAll();
  }

  readAll(): Promise<Finder> {
    return (this.finding ??= loadClub().then(
      ({ matches, people }) => (this.finder = new Finder(matches, people)),
    ));
  }

  private async show(): Promise<void> {
    const request = ++this.latest;
    const { query, counts, pages } = this;
    const found = narrows(query) ? (await this.readAll()).find(query) : undefined;
    const runOf = (listing: MatchListing): Run => {
      const matches = found?.filter((match) => listingOf(match) === listing) ?? [];
      return { matches: matches.slice(0, counts[listing]), more: matches.length > counts[listing] };
    };
    const runs = found
      ? { unfinished: runOf('unfinished'), ended: runOf('ended') }
      : await pages.newest(counts);
    const tables = await Promise.all(runs.unfinished.matches.map((match) => tableAt(storage.store, match)));
    if (request !== this.latest) return;
    const resumable = tables.flatMap((table) => table?.lobby.match ?? []);
    this.shown = { ...runs, resumable, found: found?.length, damaged: pages.damaged };
  }
}
