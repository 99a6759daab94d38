import { JSONParser } from '@streamparser/json';
import { encodingOf, MOST_MATCH_BYTES, syntaxFault, type Members } from '../../engine/log/file';
import type { FileRefusal } from './refusal';

const CHUNK_BYTES = 256 * 1024;
const BEGINNING = 200;

/** Hears how much is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** Takes one element of a backup's `matches`, and gives what is to stand in its place. */
type Visit = (match: unknown) => Promise<unknown>;

async function bytesOf(file: Blob, from: number, length: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(from, from + length).arrayBuffer());
}

export async function decoderFor(file: Blob): Promise<TextDecoder> {
  return new TextDecoder(encodingOf(await bytesOf(file, 0, 2)));
}

/** A file can be moved, or withdrawn by a cloud drive, after it was chosen. */
export function isLostFile(error: unknown): boolean {
  return error instanceof Error && ['NotFoundError', 'NotReadableError'].includes(error.name);
}

function parses(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/**
 * Reads a JSON file of any size a piece at a time, whatever its layout or the order of its members. A phone has no
 * room for a large backup, so only one of its matches is in memory at once.
 */
export async function scanFile(
  file: Blob,
  visit: Visit,
  onProgress: Progress,
): Promise<{ members: Members } | FileRefusal> {
  const members = new Map<string, unknown>();
  const arrived: unknown[] = [];
  const visited: unknown[] = [];
  const parser = new JSONParser({ paths: ['$.*', '$.matches.*'] });
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 1) members.set(String(key), value);
    else if (Array.isArray(parent)) arrived.push(parent.pop());
  };

  const decoder = await decoderFor(file);
  let beginning = '';
  let held = 0;
  for (let from = 0; from < file.size; from += CHUNK_BYTES) {
    const bytes = await bytesOf(file, from, CHUNK_BYTES);
    const text = decoder.decode(bytes, { stream: true });
    beginning ||= text.slice(0, BEGINNING);
    if (!parses(() => parser.write(text))) return syntaxFault(beginning);
    held = arrived.length > 0 ? 0 : held + bytes.length;
    if (held > MOST_MATCH_BYTES) return { code: 'tooLarge', mostBytes: MOST_MATCH_BYTES };
    for (const match of arrived.splice(0)) visited.push(await visit(match));
    onProgress((from + bytes.length) / file.size);
  }
  if (!parser.isEnded) return syntaxFault(beginning);
  if (Array.isArray(members.get('matches'))) members.set('matches', visited);
  return { members: Object.fromEntries(members) };
}
