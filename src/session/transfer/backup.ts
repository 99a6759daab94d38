import { toHex } from '../../crypto/bytes';
import { hash } from '../../crypto/hash';
import { checksumOf, headerOf, MOST_MATCH_BYTES } from '../../engine/log/file';
import type { Device, Store } from '../ports';
import { KEYS } from '../records';
import { hasSoundTimes, loadDossier } from './dossier';
import { pack } from './packing';
import type { Progress } from './scan';

export const MOST_BACKUP_BYTES = 2 * 1024 ** 3;
/** Text is written in pieces of this size, which a browser may keep on disk. */
const PIECE = 4 * 1024 * 1024;

export interface Backup {
  matches: number;
  /** How many matches could not be read, and so are not in it. */
  skipped: number;
}

/** In a backup's checksum each match is stood for by this, so that they need not all be in memory. */
export const digestOf = (packed: string): string => toHex(hash('packed match', packed));

async function clubRecords(store: Store): Promise<[string, unknown][]> {
  const keys = await store.keys(KEYS.club);
  const values = await store.read(keys);
  return keys
    .map((key, index): [string, unknown] => [key, values[index]])
    .filter(([, value]) => value !== null && value !== undefined);
}

/** Writes every match and the club's own records, and nothing else. It rejects once `signal` is aborted. */
export async function makeBackup(
  device: Device,
  write: (text: string) => void,
  onProgress: Progress,
  signal?: AbortSignal,
): Promise<Backup> {
  const { store, clock, identity } = device;
  const club = await pack(await clubRecords(store));
  const head = { ...headerOf('backup'), madeAt: clock.now(), device: identity.key, club };
  const prefix = KEYS.summary('');
  const keys = await store.keys(prefix);
  const digests: string[] = [];
  let text = `${JSON.stringify(head).slice(0, -1)},"matches":[`;
  for (const [place, key] of keys.entries()) {
    signal?.throwIfAborted();
    const dossier = await loadDossier(device, key.slice(prefix.length));
    const packed = dossier && hasSoundTimes(dossier.summary) ? await pack(dossier) : undefined;
    // One match that a restore would refuse must not take all the others with it.
    if (packed !== undefined && packed.length < MOST_MATCH_BYTES / 2) {
      text += `${digests.length > 0 ? ',' : ''}\n"${packed}"`;
      digests.push(digestOf(packed));
    }
    if (text.length > PIECE) {
      write(text);
      text = '';
    }
    onProgress((place + 1) / keys.length);
  }
  write(`${text}\n],"checksum":"${checksumOf({ ...head, matches: digests })}"}\n`);
  return { matches: digests.length, skipped: keys.length - digests.length };
}
