import { loadKit } from '../../games/load';
import { keepAllReels, keepReel } from '../../session/reels';
import { storage } from '../app/storage.svelte';
import { inSlices } from './breathe';

export const archive = { store: storage.store, loadKit };

let queue: Promise<unknown> = Promise.resolve();

/** One job at a time, so that no reel is made twice over. */
export function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const done = queue.then(job);
  queue = done.catch(() => undefined);
  return done;
}

export async function keepReplay(id: string): Promise<void> {
  await inTurn(() => keepReel(archive, id, inSlices()));
}

export function keepAllReplays(): Promise<void> {
  return inTurn(() => keepAllReels(archive, inSlices()));
}
