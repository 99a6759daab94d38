import { bytesSchema } from '../crypto/schemas';
import { makeReel, type Breathe } from '../engine/reel/make';
import { readReel, type Reel, type ReelFault } from '../engine/reel/reel';
import { loadSummary, readRecord } from './history';
import { loadLog } from './match/stored-log';
import type { Device } from './ports';
import { KEYS } from './records';

type Archive = Pick<Device, 'store' | 'loadKit'>;

async function recordReel(
  { store, loadKit }: Archive,
  id: string,
  breathe?: Breathe,
): Promise<Uint8Array | undefined> {
  const summary = await loadSummary(store, id);
  if (!summary || summary.status === 'unfinished') return undefined;
  const kit = await loadKit(summary.game);
  if (kit?.rules.version !== summary.gameVersion) return undefined;
  return makeReel(await loadLog(store, summary), kit, breathe);
}

async function storeReel({ store }: Archive, id: string, bytes: Uint8Array): Promise<void> {
  // The match may have been deleted while its reel was being made.
  if (await loadSummary(store, id)) await store.write([[KEYS.reel(id), bytes]]);
}

/** The bytes of a match's reel, which is made and stored now if it is missing and the rules still allow. */
export async function keepReel(
  archive: Archive,
  id: string,
  breathe?: Breathe,
): Promise<Uint8Array | undefined> {
  const stored = await readRecord(archive.store, bytesSchema, KEYS.reel(id));
  if (stored) return stored;
  const made = await recordReel(archive, id, breathe);
  if (made) await storeReel(archive, id, made);
  return made;
}

/** Makes the reel of every match that has ended without one. One that fails does not stop the rest. */
export async function keepAllReels(archive: Archive, breathe?: Breathe): Promise<void> {
  const { store } = archive;
  const kept = new Set(await store.keys(KEYS.reel('')));
  for (const key of await store.keys(KEYS.summary(''))) {
    const id = key.slice(KEYS.summary('').length);
    if (!kept.has(KEYS.reel(id))) await keepReel(archive, id, breathe).catch(() => undefined);
  }
}

/** A reel that can't be read is made again from the log. One from a newer version is left in the store. */
export async function openReel(
  archive: Archive,
  id: string,
  breathe?: Breathe,
): Promise<Reel | ReelFault | 'missing'> {
  const bytes = await keepReel(archive, id, breathe);
  if (!bytes) return 'missing';
  const reel = await readReel(bytes, breathe);
  if (typeof reel !== 'string' && reel.match === id) return reel;
  const made = await recordReel(archive, id, breathe);
  if (!made) return reel === 'newer' ? reel : 'damaged';
  if (reel !== 'newer') await storeReel(archive, id, made);
  return readReel(made, breathe);
}
