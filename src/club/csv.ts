export type Cell = string | number | undefined;

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_PLAIN_TEXT = /^\s*([=+\-@＝＋－＠]|[.,$€£(]?\d|(true|false)\s*$)|^[\t\r]/iu;

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return `"${NOT_PLAIN_TEXT.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

/** RFC 4180, after the byte order mark without which Excel misreads names that are not Latin. */
export function toCsv(rows: readonly Cell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}
