import { loadKit } from '../../games/load';
import { loadAccount, loadSummary } from '../../session/history';
import type { MatchSummary } from '../../session/records';
import { storage } from '../app/storage.svelte';
import { deliver, fileName } from './deliver';

export type Keepsake = 'picture' | 'log' | 'file';

interface Maker {
  ending: string;
  type: string;
  make(match: MatchSummary): Promise<BlobPart | undefined>;
}

const MAKERS: Record<Keepsake, Maker> = {
  picture: {
    ending: 'png',
    type: 'image/png',
    make: async (match) => (await import('./picture')).resultPicture(match),
  },
  log: {
    ending: 'txt',
    type: 'text/plain',
    async make(match) {
      const { textLog } = await import('./text-log');
      // Without the byte order mark, some phones read the file as Latin-1.
      return `\ufeff${textLog(match, await loadAccount(storage.store, match.id))}`;
    },
  },
  file: {
    ending: 'json',
    type: 'application/json',
    make: async ({ id }) => (await import('../../session/export')).exportMatch(storage.store, id, loadKit),
  },
};

/** Says whether the file could be made. */
export async function shareMatch(id: string, kind: Keepsake): Promise<boolean> {
  const maker = MAKERS[kind];
  const match = await loadSummary(storage.store, id);
  const content = match && (await maker.make(match).catch(() => undefined));
  if (!content) return false;
  const name = fileName(match.game, match.startedAt, `-${id.slice(0, 6)}.${maker.ending}`);
  await deliver(new File([content], name, { type: maker.type }));
  return true;
}
