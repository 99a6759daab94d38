import { writeExport } from '../engine/log/export';
import type { Device, Store } from './ports';
import { loadDossier } from './transfer/dossier';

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
  const { starters, referee, options, pace, stakes, rewards, awards, playedAt } = dossier.summary;
  const seats = players.map((player) => ({ ...player, mine: undefined }));
  const summary = { players: seats, starters, referee, options, pace, stakes, rewards, awards, playedAt };
  const names = players.map(({ name }) => name);
  const caption = { id, game, gameVersion, players: names, startedAt, status, scores, winners, account };
  return writeExport({ ...caption, summary, reel }, log);
}
