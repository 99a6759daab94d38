import { sameBytes } from '../../crypto/bytes';
import { signedSchema } from '../../crypto/schemas';
import { loadSummary, readRecord } from '../history';
import { storeMatches } from '../keeping/matches';
import { tableAt } from '../keeping/tables';
import type { Store } from '../ports';
import { KEYS, type MatchSummary } from '../records';
import type { Dossier } from './dossier';

/**
 * What became of a match from a file. `completed`: the device had only its beginning. The rest leave the device's
 * copy in place: it is the same, goes further, is being played, or differs or can't be read.
 */
export type Filing = 'added' | 'completed' | 'present' | 'longer' | 'live' | 'different';

type Records = [key: string, value: unknown][];

function recordsOf({ summary: { id }, log, account, reel }: Dossier): Records {
  const records: Records = log.map((signed, index) => [KEYS.entry(id, index), signed]);
  if (account) records.push([KEYS.account(id), account]);
  if (reel) records.push([KEYS.reel(id), reel]);
  return records;
}

/** Each entry holds the hash of the one before, so two logs that share one share all before it. */
async function agree(
  store: Store,
  { id, entries }: MatchSummary,
  { log }: Dossier,
  held: Set<string>,
): Promise<boolean> {
  const last = log.findLastIndex((_, index) => index < entries && held.has(KEYS.entry(id, index)));
  const [ours, theirs] = [await readRecord(store, signedSchema, KEYS.entry(id, last)), log[last]];
  return !theirs || (!!ours && sameBytes(ours.body, theirs.body));
}

async function complete(
  store: Store,
  stored: MatchSummary,
  dossier: Dossier,
  lacking: Records,
): Promise<void> {
  const own = new Set(stored.players.flatMap(({ key, mine }) => (mine && key ? [key] : [])));
  const players = dossier.summary.players.map((one) => ({
    ...one,
    mine: one.mine || own.has(one.key ?? ''),
  }));
  await storeMatches(
    store,
    [{ ...dossier.summary, players, table: stored.table, undone: stored.undone }],
    lacking,
  );
}

/** Stores what the device lacks of a match, in one write. No entry that it holds is ever replaced. */
export async function fileMatch(store: Store, dossier: Dossier): Promise<Filing> {
  const { summary, log } = dossier;
  const { id } = summary;
  if ((await store.read([KEYS.summary(id)]))[0] === undefined) {
    await storeMatches(store, [summary], recordsOf(dossier));
    return 'added';
  }
  const stored = await loadSummary(store, id);
  if (!stored) return 'different';
  const unfinished = stored.status === 'unfinished';
  if (unfinished && (await tableAt(store, stored))) return 'live';

  const prefixes = [KEYS.entry(id, ''), KEYS.account(id), KEYS.reel(id)];
  const held = new Set((await Promise.all(prefixes.map((prefix) => store.keys(prefix)))).flat());
  if (!(await agree(store, stored, dossier, held))) return 'different';
  if (stored.entries > log.length) return 'longer';
  const lacking = recordsOf(dossier).filter(([key]) => !held.has(key));
  if (stored.entries === log.length) {
    if (lacking.length > 0 && stored.status === summary.status) await store.write(lacking);
    return 'present';
  }
  // A copy that failed its audit here is evidence.
  if (!unfinished || stored.verdict.status === 'broken') return 'different';
  await complete(store, stored, dossier, lacking);
  return 'completed';
}
