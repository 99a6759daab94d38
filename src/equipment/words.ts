/** Splits a typed command into lower-case words, taking commas and any spacing as breaks. */
export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** Control characters, and the invisible ones that pasting brings along. Joiners stay, since emoji need them. */
const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u200b\u2060\ufeff]/gu;

/** Typed text as it is to be shown, on one line: plain quotes, single spaces, and none at the ends. */
export function tidyLine(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Tidies each line of verse or prose, and keeps at most one blank line between two. */
export function tidyPassage(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map(tidyLine)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/**
 * A typed word or name as it is to be looked up or compared: in lower case, with no accents, and without the
 * quotes or full stop around it.
 */
export function tidyWord(text: string): string {
  return tidyLine(text.normalize('NFKD').replace(/[\u0300-\u036f]/g, ''))
    .toLowerCase()
    .replace(/[‐-―]/g, '-')
    .replace(/^['" ]+/, '')
    .replace(/(?<=[^'".,!? ])['".,!? ]+$/, '');
}

/** Counts code points, which unlike graphemes are the same on every device. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}

export const ALPHABET: readonly string[] = Array.from('abcdefghijklmnopqrstuvwxyz');
