import { loadSummary } from '../history';
import type { Store } from '../ports';
import { KEYS, type MatchSummary } from '../records';
import { listingOf, MATCH_LISTINGS, matchKey } from './index-keys';

type Records = [key: string, value: unknown][];

/** The only way that a summary is stored: in one write with its place in the index and any other `records`. */
export function storeMatches(store: Store, summaries: MatchSummary[], records: Records = []): Promise<void> {
  const listed = summaries.flatMap((summary): Records => [
    [KEYS.summary(summary.id), summary],
    ...MATCH_LISTINGS.map((listing): Records[number] => [
      matchKey(summary, listing),
      listing === listingOf(summary) || undefined,
    ]),
  ]);
  return store.write([...records, ...listed]);
}

/** The keys through which history and the club know of a match. */
export function listedKeys(summary: MatchSummary): string[] {
  return [KEYS.summary(summary.id), ...MATCH_LISTINGS.map((listing) => matchKey(summary, listing))];
}

/** Removes every record of a match, all or nothing, even if its summary is damaged or gone. */
export async function removeMatch(store: Store, id: string): Promise<void> {
  const [summary, entries, shown] = await Promise.all([
    loadSummary(store, id),
    store.keys(KEYS.entry(id, '')),
    store.keys(KEYS.shown(id, '')),
  ]);
  const listed = summary ? listedKeys(summary) : [KEYS.summary(id)];
  const others = [KEYS.notes, KEYS.account, KEYS.reel, KEYS.deletion].map((keyOf) => keyOf(id));
  await store.remove([...listed, ...others, ...entries, ...shown]);
}
