import { checksumOf } from '../../../src/engine/log/file';
import { makeBackup } from '../../../src/session/transfer/backup';
import { openFile } from '../../../src/session/transfer/open-file';
import { restoreBackup } from '../../../src/session/transfer/restore';
import { Phone } from './phone';
import { MemoryStore } from './store';
import type { World } from './world';

const unheard = () => undefined;

/** A device that is at no table, with an empty store or a copy of another's. */
export function deviceOf(world: World, name: string, store?: MemoryStore) {
  const phone = new Phone(world, name);
  phone.store = new MemoryStore(structuredClone(store?.records));
  return phone.boot();
}

export const open = (device, content) => openFile(device, new Blob([content]), unheard);

export async function backUp(device) {
  let text = '';
  await makeBackup(device, (piece) => (text += piece), unheard);
  return text;
}

export async function restore(device, content, options = {}) {
  const { backup } = await open(device, content);
  return restoreBackup(device, backup, { own: true, onProgress: unheard, ...options });
}

export function edited(text: string, edit: (file) => unknown) {
  const file = JSON.parse(text);
  edit(file);
  return JSON.stringify(file);
}

/** An edit by someone who also puts the checksum right. */
export const forged = (text: string, edit: (file) => unknown) =>
  edited(edited(text, edit), (file) => (file.checksum = checksumOf(file)));

export function shiftVersion(world: World, game: string, by: number) {
  const kit = world.kits.get(game);
  world.kits.set(game, { ...kit, rules: { ...kit.rules, version: kit.rules.version + by } });
}
