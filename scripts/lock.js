import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from './run.js';

/** Process ids are reused, so a lock this old is abandoned even if its holder seems to be alive. */
const LONGEST_HOLD = 15 * 60_000;

/**
 * @param {unknown} error
 * @returns {unknown}
 */
function codeOf(error) {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function isAbandoned(file) {
  try {
    process.kill(Number(readFileSync(file, 'utf8')), 0);
    return Date.now() - statSync(file).mtimeMs > LONGEST_HOLD;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function take(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    if (isAbandoned(file)) rmSync(file, { force: true });
    return false;
  }
}

/**
 * Does a job unless it is done. Of several processes that want it at once, one works and the others wait.
 * @param {string} name
 * @param {() => boolean} isDone
 * @param {() => void} work
 * @returns {Promise<void>}
 */
export async function once(name, isDone, work) {
  if (isDone()) return;
  const file = join(root, 'build', `${name}.lock`);
  mkdirSync(join(root, 'build'), { recursive: true });
  while (!take(file)) await sleep(50);
  try {
    if (!isDone()) work();
  } finally {
    rmSync(file, { force: true });
  }
}
