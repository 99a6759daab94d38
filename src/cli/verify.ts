import { auditExport, type ExportAudit } from '../engine/log/export';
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

export const verifyCommand: Command = {
  argument: 'FILE',
  async run({ argument }, output) {
    const result = report(await auditExport(await readInput(argument), loadKit));
    output.result(result);
    return result.verdict === 'verified' ? 0 : 1;
  },
};
