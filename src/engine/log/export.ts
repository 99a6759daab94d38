import * as v from 'valibot';
import { fromBase64, toBase64 } from '../../crypto/bytes';
import { encode } from '../../crypto/encoding';
import { countSchema, type Signed } from '../../crypto/schemas';
import type { GameKit } from '../kit';
import { accountSchema } from './account';
import { Audit } from './audit';
import { Ledger } from './ledger';
import { Breach, type Verdict } from './verdict';

const FORMAT = 'parlour-match';
const FORMAT_VERSION = 1;

const headerSchema = v.object({ format: v.literal(FORMAT), version: countSchema });
const base64Schema = v.pipe(v.string(), v.base64(), v.transform(fromBase64));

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

const fileSchema = v.object({ ...captionSchema.entries, log: v.array(v.unknown()) });
const lineSchema = v.object({ body: base64Schema, signature: v.pipe(base64Schema, v.length(64)) });

export function writeExport(caption: Caption, log: Signed[]): string {
  const lines = log.map(({ body, signature }) => ({ body: toBase64(body), signature: toBase64(signature) }));
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...caption, log: lines });
}

/** What is wrong with, or missing from, an exported file, other than an entry of its log. */
export type FileFault =
  | { code: 'notJson' | 'notAMatch' | 'newerFormat' }
  /** The named field is missing, or of the wrong kind. */
  | { code: 'damaged'; field: string }
  /** This version lacks the game, or the version of its rules that the match was played by. */
  | { code: 'otherRules'; game: string; version: number }
  /** The named field of the file is not what its log says. */
  | { code: 'altered'; field: string }
  /** The log stops before the end. `unopened` is the entry that began a hand that was never opened. */
  | { code: 'unfinished'; unopened: number | undefined };

export interface ExportAudit {
  verdict: Verdict;
  fault?: FileFault;
  /** The players' names by seat, as far as they could be read. */
  players: string[];
}

function unreadable(fault: FileFault): ExportAudit {
  const status = fault.code === 'newerFormat' ? 'incomplete' : 'broken';
  return { verdict: { status, hands: 0, remarks: [] }, fault, players: [] };
}

type LoadKit = (game: string) => Promise<GameKit | undefined>;

export async function auditExport(text: string, loadKit: LoadKit): Promise<ExportAudit> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.replace(/^\uFEFF/, ''));
  if (!json.success) return unreadable({ code: 'notJson' });
  const header = v.safeParse(headerSchema, json.output);
  if (!header.success) return unreadable({ code: 'notAMatch' });
  if (header.output.version > FORMAT_VERSION) return unreadable({ code: 'newerFormat' });
  const file = v.safeParse(fileSchema, json.output);
  if (!file.success) return unreadable({ code: 'damaged', field: v.getDotPath(file.issues[0]) ?? '' });

  let audit: Audit;
  try {
    audit = await auditLog(file.output.log, loadKit);
  } catch (error) {
    if (!(error instanceof Breach)) throw error;
    const problem = { code: error.code, entry: 0 };
    return { verdict: { status: 'broken', hands: 0, problem, remarks: [] }, players: [] };
  }
  const players = audit.ledger.roster.sitters.map(({ name }) => name);
  const fault = audit.problem ? undefined : faultOf(audit, file.output);
  const verdict: Verdict = fault?.code === 'altered' ? { ...audit.verdict, status: 'broken' } : audit.verdict;
  return fault ? { verdict, fault, players } : { verdict, players };
}

/** Throws a `Breach` if the first entry is wrong, since there is then no match to audit. */
async function auditLog(log: unknown[], loadKit: LoadKit): Promise<Audit> {
  const [first, ...rest] = log.map((line) => v.safeParse(lineSchema, line));
  if (!first?.success) throw new Breach('malformed');
  const ledger = await Ledger.from(first.output);
  const audit = new Audit(ledger, await loadKit(ledger.start.game));
  for (const line of rest) {
    if (audit.problem) break;
    if (line.success) await audit.append(line.output);
    else audit.blame(new Breach('malformed'), ledger.lines.length);
  }
  return audit;
}

function faultOf({ ledger, replay, outcome, ended }: Audit, caption: Caption): FileFault | undefined {
  const { game, version } = ledger.start;
  const truth: Partial<Caption> = {
    id: ledger.id,
    game,
    gameVersion: version,
    players: ledger.roster.sitters.map(({ name }) => name),
    startedAt: ledger.lines[0]?.time,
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
  const field = fields.find((name) => encode(truth[name]).join() !== encode(caption[name]).join());
  if (field) return { code: 'altered', field };
  if (!replay) return { code: 'otherRules', game, version };
  if (ended && !ledger.hand) return undefined;
  return {
    code: 'unfinished',
    unopened: ledger.hand && ledger.lines.find(({ hand }) => hand === ledger.hand)?.index,
  };
}
