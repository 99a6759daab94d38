import { writeExport } from '../engine/log/export';
import type { Device, Store } from './ports';
import type { MatchSummary } from './records';
import { loadDossier } from './transfer/dossier';

/** What differs from one device's summary to another's. */
const UNSHARED: string[] = ['table', 'updatedAt', 'verdict', 'undone'] satisfies (keyof MatchSummary)[];

/**
 * A match as a JSON file: its log and what was opened, and no private key, sealed move or chat. Every device at
 * the table writes the same members. With `loadKit`, a reel that is not yet stored is made for it.
 */
export async function exportMatch(
  store: Store,
  id: string,
  loadKit: Device['loadKit'] = () => Promise.resolve(undefined),
): Promise<string | undefined> {
  const dossier = await loadDossier({ store, loadKit }, id);
  if (!dossier) return undefined;
  const { account, reel, log } = dossier;
  const { game, gameVersion, startedAt, status, scores, winners, players } = dossier.summary;
  const shared = Object.entries(dossier.summary).filter(([field]) => !UNSHARED.includes(field));
  const summary = {
    ...Object.fromEntries(shared),
    players: players.map((one) => ({ ...one, mine: undefined })),
  };
  const names = players.map(({ name }) => name);
  const caption = { id, game, gameVersion, players: names, startedAt, status, scores, winners, account };
  return writeExport({ ...caption, summary, reel }, log);
}
