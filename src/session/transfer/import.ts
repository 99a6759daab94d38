import * as v from 'valibot';
import type { Audit } from '../../engine/log/audit';
import { PROTOCOL } from '../../engine/log/entries';
import { auditExport, type MatchFile } from '../../engine/log/export';
import { parseFields } from '../../engine/log/file';
import { makeReel } from '../../engine/reel/make';
import { Display } from '../match/display';
import { summarise } from '../match/summary';
import type { Device } from '../ports';
import { summarySchema, type MatchSummary } from '../records';
import { hasSoundTimes, type Dossier } from './dossier';
import { fileMatch, type Filing } from './filing';
import type { FileRefusal } from './refusal';

export interface Imported {
  filing: Filing;
  /** The match as the file has it, with the verdict of this audit. */
  summary: MatchSummary;
  /** False if this release lacks the rules, so that the result is the file's word. */
  replayed: boolean;
}

/** The members of a file's summary that take the rules to work out. The log gives the others to any release. */
const carriedSchema = v.object({ summary: v.optional(v.pick(summarySchema, ['options', 'rewards']), {}) });

function onTrust(worked: Dossier, file: MatchFile, { ledger }: Audit): Dossier | FileRefusal {
  const carried = parseFields(carriedSchema, file);
  if ('code' in carried) return carried;
  const { status, scores, winners, account, reel } = file;
  if (status === 'abandoned' && !ledger.abandoned) return { code: 'cutLog' };
  if (winners.some((seat) => seat >= file.players.length)) return { code: 'altered', field: 'winners' };
  if (status === 'unfinished') return { ...worked, summary: { ...worked.summary, scores } };
  const summary = { ...worked.summary, ...carried.fields.summary, status, scores, winners };
  return { summary, log: worked.log, account, reel };
}

async function dossierOf(device: Device, file: MatchFile, audit: Audit): Promise<Dossier | FileRefusal> {
  const { ledger, replay } = audit;
  const { game, version, protocol } = ledger.start;
  const kit = await device.loadKit(game);
  if (!kit || version > kit.rules.version || protocol > PROTOCOL) return { code: 'newerRules' };

  const log = ledger.lines.map(({ signed }) => signed);
  const display = new Display(device.identity.key, audit, kit);
  display.refresh();
  const summary = summarise(
    { id: ledger.id, table: '', audit, ledger, display, undone: [], hints: undefined },
    device,
    log.length,
  );
  if (!hasSoundTimes(summary)) return { code: 'damaged', field: 'startedAt' };
  if (!replay) return onTrust({ summary, log }, file, audit);
  // In mid-hand there is no frame, and the scores are those of the last hand that was opened.
  if (!display.frame) summary.scores = replay.account.scores.at(-1) ?? [];
  return audit.ended
    ? { summary, log, account: replay.account, reel: await makeReel(log, kit) }
    : { summary, log };
}

/** Audits a match's file as `parlour verify` does, and stores it unless something is wrong with it. */
export async function importMatch(device: Device, text: string): Promise<Imported | FileRefusal> {
  const { verdict, fault, players, read } = await auditExport(text, (game) => device.loadKit(game));
  const { problem } = verdict;
  if (problem) return { code: 'failedAudit', problem, name: players[problem.seat ?? -1] };
  if (fault?.code === 'notAMatch') return { code: 'foreign' };
  if (fault && fault.code !== 'unfinished' && fault.code !== 'otherRules') return fault;
  if (!read) return { code: 'foreign' };
  const dossier = await dossierOf(device, read.file, read.audit);
  if ('code' in dossier) return dossier;
  const filing = await fileMatch(device.store, dossier);
  return { filing, summary: dossier.summary, replayed: read.audit.replay !== undefined };
}
