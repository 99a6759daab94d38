import * as v from 'valibot';
import { bytesSchema, signedSchema } from '../../crypto/schemas';
import { accountSchema } from '../../engine/log/account';
import { loadAccount, loadSummary } from '../history';
import { END_OF_TIME } from '../keeping/index-keys';
import { loadLog } from '../match/stored-log';
import type { Device } from '../ports';
import { summarySchema, type MatchSummary } from '../records';
import { keepReel } from '../reels';

/** All of a match that may leave a device. Its notes, which hold what was never opened, stay behind. */
export const dossierSchema = v.object({
  summary: summarySchema,
  log: v.array(signedSchema),
  account: v.optional(accountSchema),
  reel: v.optional(bytesSchema),
});
export type Dossier = v.InferOutput<typeof dossierSchema>;

type Archive = Pick<Device, 'store' | 'loadKit'>;

export async function loadDossier(archive: Archive, id: string): Promise<Dossier | undefined> {
  const summary = await loadSummary(archive.store, id);
  if (!summary) return undefined;
  const log = await loadLog(archive.store, summary);
  if (summary.status === 'unfinished') return { summary, log };
  // If a match ended with its last hand unopened, the account of the device that dealt it runs on into that hand.
  const unopened = summary.status === 'abandoned' && summary.dealt && summary.verdict.status !== 'verified';
  const account = unopened ? undefined : await loadAccount(archive.store, id);
  return { summary, log, account, reel: await keepReel(archive, id).catch(() => undefined) };
}

/** A time that no `Date` can hold would break every screen that lists the match. */
export function hasSoundTimes({ startedAt, playedAt = 0, awards = [] }: MatchSummary): boolean {
  return [startedAt, playedAt, ...awards.map(({ at }) => at)].every((time) => Math.abs(time) <= END_OF_TIME);
}
