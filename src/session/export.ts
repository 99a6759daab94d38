import { writeExport } from '../engine/log/export';
import { loadAccount, loadSummary } from './history';
import { loadLog } from './match/stored-log';
import type { Store } from './ports';

/** A match as a JSON file: its log and what was opened, and no key, sealed move or chat. */
export async function exportMatch(store: Store, id: string): Promise<string | undefined> {
  const summary = await loadSummary(store, id);
  if (!summary) return undefined;
  const { game, gameVersion, startedAt, status, scores, winners } = summary;
  const players = summary.players.map(({ name }) => name);
  const account = await loadAccount(store, id);
  const caption = { id, game, gameVersion, players, startedAt, status, scores, winners, account };
  return writeExport(caption, await loadLog(store, summary));
}
