import { KEYS, type MatchSummary } from '../records';

export const MATCH_LISTINGS = ['unfinished', 'ended'] as const;
export type MatchListing = (typeof MATCH_LISTINGS)[number];

/** A run of index keys, which sort newest first. The keys say it all, so their values are only `true`. */
type Listing = MatchListing | 'tables';

/** The last moment that a `Date` can hold. */
export const END_OF_TIME = 8.64e15;

export const prefixOf = (listing: Listing): string => KEYS.index(`${listing}/`);

export function indexKey(listing: Listing, time: number, id: string): string {
  // A match's time is by its referee's clock, which may say anything.
  const timeLeft = END_OF_TIME - Math.min(Math.max(Math.round(time), 0), END_OF_TIME);
  return `${prefixOf(listing)}${String(timeLeft).padStart(16, '0')}/${id}`;
}

export const idIn = (key: string): string => key.slice(key.lastIndexOf('/') + 1);

export const listingOf = ({ status }: MatchSummary): MatchListing =>
  status === 'unfinished' ? 'unfinished' : 'ended';

/** A match is listed by its start, which never changes, so a move does not move it. */
export const matchKey = (match: MatchSummary, listing = listingOf(match)): string =>
  indexKey(listing, match.startedAt, match.id);
