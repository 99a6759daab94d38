import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { builtFolder } from './static-host';

export const MOST_OFFLINE_BYTES = 2_500_000;

/** Every file of the build, gzipped by itself. That is all that is precached, with the service worker and the icons. */
export function offlineBytes(): number {
  return readdirSync(builtFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + gzipSync(readFileSync(join(parentPath, name))).length, 0);
}
