import * as v from 'valibot';
import { toHex } from '../../crypto/bytes';
import { encode } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import { countSchema } from '../../crypto/schemas';

/** The files that Parlour writes, and the version of each. One is raised only if an earlier release would misread it. */
export const FILE_VERSIONS = { match: 1, backup: 1, identity: 1 };
export type FileKind = keyof typeof FILE_VERSIONS;

/** The most that is held in memory at once: a match's file, or one match of a backup. */
export const MOST_MATCH_BYTES = 64 * 1024 * 1024;

/** A file's JSON object, before any member is checked. */
export type Members = Record<string, unknown>;

/** Why a file is not what Parlour wrote, as far as that shows without looking into a match. */
export type FormFault =
  | { code: 'notJson' | 'foreign' | 'newerFormat' | 'badChecksum' }
  | { code: 'tooLarge'; mostBytes: number }
  /** The named field is missing, or of the wrong kind. */
  | { code: 'damaged'; field: string };

export function headerOf(kind: FileKind): { format: string; version: number } {
  return { format: `parlour-${kind}`, version: FILE_VERSIONS[kind] };
}

export function kindOf({ format, version }: Members): FileKind | FormFault {
  const kind = (Object.keys(FILE_VERSIONS) as FileKind[]).find((one) => headerOf(one).format === format);
  if (!kind) return { code: 'foreign' };
  if (!v.is(countSchema, version)) return { code: 'damaged', field: 'version' };
  return version > FILE_VERSIONS[kind] ? { code: 'newerFormat' } : kind;
}

/** Windows tools often save UTF-16. With no byte-order mark, JSON's first character still gives it away. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Text that won't parse was cut or damaged if it begins as Parlour's files do, and is otherwise something else. */
export function syntaxFault(beginning: string): FormFault {
  return { code: /^\s*(\{\s*("|$)|$)/.test(beginning) ? 'notJson' : 'foreign' };
}

export function parseMembers(text: string): { members: Members } | FormFault {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.replace(/^\uFEFF+/, ''));
  if (!json.success) return syntaxFault(text);
  return json.output instanceof Object ? { members: json.output as Members } : { code: 'foreign' };
}

export function parseFields<Fields>(
  schema: v.GenericSchema<unknown, Fields>,
  members: Members,
): { fields: Fields } | FormFault {
  const parsed = v.safeParse(schema, members, { abortEarly: true });
  if (parsed.success) return { fields: parsed.output };
  return { code: 'damaged', field: v.getDotPath(parsed.issues[0]) ?? '' };
}

/**
 * Covers every other member, known to this release or not, and is blind to spacing, escapes and the order of members.
 * It shows damage and careless edits. Anyone can work it out, so against a forger only the signed log is proof.
 */
export function checksumOf(members: Members): string {
  return toHex(hash('file', encode({ ...members, checksum: undefined })));
}

export function isIntact(members: Members): boolean {
  try {
    return members.checksum === checksumOf(members);
  } catch {
    // The encoder refuses what is nested more deeply than anything that Parlour writes.
    return false;
  }
}

export function writeFile(kind: FileKind, content: Members): string {
  // The checksum is of what a reader will parse, and JSON does not keep every value as it is.
  const members = JSON.parse(JSON.stringify({ ...headerOf(kind), ...content })) as Members;
  return JSON.stringify({ ...members, checksum: checksumOf(members) });
}
