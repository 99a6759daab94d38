import { stat } from 'node:fs/promises';
import { auditExport, unreadable, type ExportAudit } from '../engine/log/export';
import { MOST_MATCH_BYTES } from '../engine/log/file';
import type { Verdict } from '../engine/log/verdict';
import { loadKit } from '../games/load';
import type { Command } from './command';
import { readInput } from './input';
import { text } from './text/en';

export interface Report {
  verdict: Verdict['status'];
  problems: string[];
  /** What the rules allow, and the players would still want to know. */
  remarks: string[];
}

export function report({ verdict, fault, players }: ExportAudit): Report {
  const { status, problem, remarks } = verdict;
  const where = (entry: number, seat: number | undefined): string =>
    seat === undefined ? text.entry(entry) : text.entryOf(entry, seat, players[seat]);

  const problems: string[] = [];
  if (problem) problems.push(`${where(problem.entry, problem.seat)} ${text.breaches[problem.code]}`);
  if (fault) problems.push(text.fileFault(fault));
  return {
    verdict: status,
    problems,
    remarks: remarks.map(({ code, entry, seat }) => `${where(entry, seat)} ${text.remarks[code]}`),
  };
}

async function audit(path: string): Promise<ExportAudit> {
  // A path that can't be looked at is left for the reading to explain.
  const size = (await stat(path).catch(() => undefined))?.size ?? 0;
  if (size > MOST_MATCH_BYTES) return unreadable({ code: 'tooLarge', mostBytes: MOST_MATCH_BYTES });
  return auditExport(await readInput(path), loadKit);
}

export const verifyCommand: Command = {
  argument: 'FILE',
  async run({ argument }, output) {
    const result = report(await audit(argument));
    output.result(result);
    return result.verdict === 'verified' ? 0 : 1;
  },
};
