import * as v from 'valibot';
import { fromBase64, sameBytes, toBase64 } from '../../crypto/bytes';
import { encode } from '../../crypto/encoding';
import { countSchema, type Signed } from '../../crypto/schemas';
import type { GameKit } from '../kit';
import { accountSchema } from './account';
import { Audit } from './audit';
import { isIntact, kindOf, MOST_MATCH_BYTES, parseFields, parseMembers, writeFile } from './file';
import type { FileKind, FormFault } from './file';
import { withForesight } from './foresight';
import { Ledger } from './ledger';
import { Breach, type Verdict } from './verdict';

export const base64Schema = v.pipe(v.string(), v.base64(), v.transform(fromBase64));

/** The part of the file that people can read. The log alone is proof, so this is checked against it. */
const captionSchema = v.object({
  id: v.string(),
  game: v.string(),
  gameVersion: countSchema,
  players: v.array(v.string()),
  startedAt: v.number(),
  status: v.picklist(['unfinished', 'finished', 'abandoned']),
  scores: v.array(v.number()),
  winners: v.array(countSchema),
  account: v.optional(accountSchema),
});
export type Caption = v.InferOutput<typeof captionSchema>;

const fileSchema = v.object({
  ...captionSchema.entries,
  log: v.array(v.unknown()),
  /** These two are for a release that no longer has the rules. Any other works them out from the log. */
  summary: v.optional(v.unknown()),
  reel: v.optional(base64Schema),
});
const lineSchema = v.object({ body: base64Schema, signature: v.pipe(base64Schema, v.length(64)) });
export type MatchFile = v.InferOutput<typeof fileSchema>;

export function writeExport({ reel, ...rest }: Omit<MatchFile, 'log'>, log: Signed[]): string {
  const lines = log.map(({ body, signature }) => ({ body: toBase64(body), signature: toBase64(signature) }));
  return writeFile('match', { ...rest, log: lines, reel: reel && toBase64(reel) });
}

/** What is wrong with, or missing from, an exported file, other than an entry of its log. */
export type FileFault =
  | FormFault
  | { code: 'notAMatch'; kind: Exclude<FileKind, 'match'> }
  /** This version lacks the game, or the version of its rules that the match was played by. */
  | { code: 'otherRules'; game: string; version: number }
  /** The named field of the file is not what its log says. */
  | { code: 'altered'; field: string }
  /** The file says that the match ended, and its log stops before that. */
  | { code: 'cutLog' }
  /** The log stops before the end. `unopened` is the entry that began a hand that was never opened. */
  | { code: 'unfinished'; unopened: number | undefined };

export interface ExportAudit {
  verdict: Verdict;
  fault?: FileFault;
  /** The players' names by seat, as far as they could be read. */
  players: string[];
  /** Missing if the file could not be read as far as the start of its log. */
  read?: { file: MatchFile; audit: Audit };
}

export function unreadable(fault: FileFault): ExportAudit {
  const status = fault.code === 'newerFormat' ? 'incomplete' : 'broken';
  return { verdict: { status, hands: 0, remarks: [] }, fault, players: [] };
}

type LoadKit = (game: string) => Promise<GameKit | undefined>;

export async function auditExport(text: string, loadKit: LoadKit): Promise<ExportAudit> {
  if (text.length > MOST_MATCH_BYTES) return unreadable({ code: 'tooLarge', mostBytes: MOST_MATCH_BYTES });
  const json = parseMembers(text);
  if ('code' in json) return unreadable(json);
  const { members } = json;
  const kind = kindOf(members);
  if (kind !== 'match') return unreadable(typeof kind === 'string' ? { code: 'notAMatch', kind } : kind);
  const parsed = parseFields(fileSchema, members);
  if ('code' in parsed) return unreadable(parsed);
  const file = parsed.fields;

  let audit: Audit;
  try {
    audit = await auditLog(file.log, loadKit);
  } catch (error) {
    if (!(error instanceof Breach)) throw error;
    const problem = { code: error.code, entry: 0 };
    return { verdict: { status: 'broken', hands: 0, problem, remarks: [] }, players: [] };
  }
  const players = audit.ledger.roster.sitters.map(({ name }) => name);
  // The earliest files have no checksum, and none of the members that came with it.
  const intact = ['checksum', 'summary', 'reel'].every((name) => !(name in members)) || isIntact(members);
  const fault = audit.problem ? undefined : faultOf(audit, file, intact);
  const altered = fault?.code === 'altered' || fault?.code === 'badChecksum';
  const verdict: Verdict = altered ? { ...audit.verdict, status: 'broken' } : audit.verdict;
  return { verdict, fault, players, read: { file, audit } };
}

/** Throws a `Breach` if the first entry is wrong, since there is then no match to audit. */
async function auditLog(log: unknown[], loadKit: LoadKit): Promise<Audit> {
  const readable: Signed[] = [];
  for (const line of log) {
    const parsed = v.safeParse(lineSchema, line);
    if (!parsed.success) break;
    readable.push(parsed.output);
  }
  const [first, ...rest] = readable;
  if (!first) throw new Breach('malformed');
  const ledger = await Ledger.from(first);
  const audit = new Audit(ledger, await loadKit(ledger.start.game));
  for (const signed of withForesight(ledger, rest)) {
    if (audit.problem) break;
    await audit.append(signed);
  }
  if (readable.length < log.length) audit.blame(new Breach('malformed'), ledger.lines.length);
  return audit;
}

function faultOf(audit: Audit, caption: Caption, intact: boolean): FileFault | undefined {
  const { ledger, replay, outcome, ended } = audit;
  const { game, version } = ledger.start;
  const truth: Partial<Caption> = {
    id: ledger.id,
    game,
    gameVersion: version,
    players: ledger.roster.sitters.map(({ name }) => name),
    startedAt: ledger.lines[0]?.time,
    ...(ledger.abandoned && { status: 'abandoned', winners: [] }),
    ...(ended &&
      !ledger.hand &&
      replay && {
        status: outcome ? 'finished' : 'abandoned',
        scores: ledger.lastStep === 0 ? [] : replay.play.scores(),
        winners: outcome?.winners ?? [],
        account: replay.account,
      }),
  };
  const fields = Object.keys(truth) as (keyof Caption)[];
  const field = fields.find((name) => !sameBytes(encode(truth[name]), encode(caption[name])));
  if (field) return { code: 'altered', field };
  // Without the rules, a hand that is still unopened is the only sign that the end is missing.
  const short = replay ? !ended : ledger.hand && !ledger.abandoned;
  if (short && caption.status !== 'unfinished') return { code: 'cutLog' };
  if (!intact) return { code: 'badChecksum' };
  if (!replay) return { code: 'otherRules', game, version };
  if (ended && !ledger.hand) return undefined;
  return {
    code: 'unfinished',
    unopened: ledger.hand && ledger.lines.find(({ hand }) => hand === ledger.hand)?.index,
  };
}
