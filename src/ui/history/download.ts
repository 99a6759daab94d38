import type { MatchSummary } from '../../session/records';
import { storage } from '../app/storage.svelte';

/** Saves a match as a JSON file, and says whether it could. */
export async function downloadMatch({ id, game, startedAt }: MatchSummary): Promise<boolean> {
  const { exportMatch } = await import('../../session/export');
  const json = await exportMatch(storage.store, id);
  if (json === undefined) return false;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = `parlour-${game}-${new Date(startedAt).toISOString().slice(0, 10)}-${id.slice(0, 6)}.json`;
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
