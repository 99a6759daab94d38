import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import * as v from 'valibot';
import { encodingOf } from '../engine/log/file';
import { text } from './text/en';

export const jsonSchema = v.pipe(v.string(), v.parseJson());

/** The text of a file, or of standard input for `-`, without its byte-order mark. */
export async function readInput(path: string): Promise<string> {
  try {
    const bytes = path === '-' ? await buffer(process.stdin) : await readFile(path);
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(text.cannotRead(path, text.fileErrors[code ?? ''] ?? message), { cause: error });
  }
}

/** The lines that are not blank. */
export function linesOf(content: string): string[] {
  // Joining files leaves byte-order marks at the starts of lines, and `trim` takes those off too.
  return content
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}
