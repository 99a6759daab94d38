import { kindOf, MOST_MATCH_BYTES, parseMembers } from '../../engine/log/file';
import type { Device } from '../ports';
import { MOST_BACKUP_BYTES } from './backup';
import { importMatch, type Imported } from './import';
import { readIdentity, type CarriedIdentity } from './moving';
import type { FileRefusal } from './refusal';
import { checkBackup, inspect, type CheckedBackup } from './restore';
import { decoderFor, isLostFile, scanFile, type Progress } from './scan';

/** A match is stored as it is opened. A backup and an identity wait for the player's word. */
export type Opened =
  | { kind: 'match'; match: Imported }
  | { kind: 'backup'; backup: CheckedBackup }
  | { kind: 'identity'; identity: CarriedIdentity }
  | { kind: 'refused'; refusal: FileRefusal };

const refuse = (refusal: FileRefusal): Opened => ({ kind: 'refused', refusal });

async function open(device: Device, file: Blob, onProgress: Progress): Promise<Opened> {
  if (file.size > MOST_BACKUP_BYTES) return refuse({ code: 'tooLarge', mostBytes: MOST_BACKUP_BYTES });
  const scanned = await scanFile(file, inspect, onProgress);
  if ('code' in scanned) return refuse(scanned);
  const kind = kindOf(scanned.members);
  if (typeof kind !== 'string') return refuse(kind);
  if (kind === 'backup') {
    const backup = await checkBackup(file, scanned.members);
    return 'code' in backup ? refuse(backup) : { kind, backup };
  }

  // The small kinds are read again whole, by the very code that `parlour verify` runs.
  if (file.size > MOST_MATCH_BYTES) return refuse({ code: 'tooLarge', mostBytes: MOST_MATCH_BYTES });
  const text = (await decoderFor(file)).decode(await file.arrayBuffer());
  if (kind === 'match') {
    const match = await importMatch(device, text);
    return 'code' in match ? refuse(match) : { kind, match };
  }
  const json = parseMembers(text);
  const identity = 'code' in json ? json : await readIdentity(json.members);
  return 'code' in identity ? refuse(identity) : { kind, identity };
}

/** Opens any file that Parlour writes. It is told by its content, since messengers rename files. */
export async function openFile(device: Device, file: Blob, onProgress: Progress): Promise<Opened> {
  try {
    return await open(device, file, onProgress);
  } catch (error) {
    if (isLostFile(error)) return refuse({ code: 'unreadable' });
    throw error;
  }
}
