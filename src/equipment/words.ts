/** Splits a typed command into lower-case words, taking commas and any spacing as breaks. */
export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}
