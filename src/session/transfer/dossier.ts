import * as v from 'valibot';
import { bytesSchema, signedSchema, type Signed } from '../../crypto/schemas';
import { accountSchema, type Account } from '../../engine/log/account';
import { Audit } from '../../engine/log/audit';
import { Ledger } from '../../engine/log/ledger';
import { Breach } from '../../engine/log/verdict';
import { loadAccount, loadSummary } from '../history';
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

export type Archive = Pick<Device, 'store' | 'loadKit'>;

/** The account that the log gives to anyone, with none of the referee's secrets. */
async function openAccount([start, ...rest]: Signed[], { loadKit }: Archive): Promise<Account | undefined> {
  if (!start) return undefined;
  try {
    const ledger = await Ledger.from(start);
    const audit = new Audit(ledger, await loadKit(ledger.start.game));
    for (const signed of rest) await audit.append(signed, true);
    return audit.replay?.account;
  } catch (error) {
    if (error instanceof Breach) return undefined;
    throw error;
  }
}

export async function loadDossier(archive: Archive, id: string): Promise<Dossier | undefined> {
  const summary = await loadSummary(archive.store, id);
  if (!summary) return undefined;
  const log = await loadLog(archive.store, summary);
  if (summary.status === 'unfinished') return { summary, log };
  // The referee's own account of a match that was ended in mid-hand runs on into what was never opened.
  const unopened = summary.status === 'abandoned' && summary.dealt && summary.verdict.status !== 'verified';
  const account = await (unopened ? openAccount(log, archive) : loadAccount(archive.store, id));
  return { summary, log, account, reel: await keepReel(archive, id).catch(() => undefined) };
}

/** A time that no `Date` can hold would break every screen that lists the match. */
export function hasSoundTimes({ startedAt, playedAt = 0, awards = [] }: MatchSummary): boolean {
  return [startedAt, playedAt, ...awards.map(({ at }) => at)].every((time) => !isNaN(new Date(time).getTime()));
}
