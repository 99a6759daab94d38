const MOST_BYTES_IN_A_CHARACTER = 4;

/**
 * Adds spaces until the text takes as many bytes as the longest of `limit` characters could. A note's box is as
 * long as its text, and anyone can measure the box.
 */
export function padded(text: string, limit: number): string {
  const spare = limit * MOST_BYTES_IN_A_CHARACTER - new TextEncoder().encode(text).length;
  return text + ' '.repeat(Math.max(0, spare));
}
