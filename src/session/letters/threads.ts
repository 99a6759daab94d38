import type { ChatLine, ChatParty, ReadMarks } from '../state';

/** The key of the thread that the whole table shares. */
export const EVERYONE = '';

export interface Thread {
  key: string;
  /** Those in it other than the reader. Empty for everyone's. */
  others: ChatParty[];
  lines: ChatLine[];
  unread: number;
}

/** A private thread is known by who is in it, whichever of them writes. */
export const threadKey = (people: string[]): string => [...new Set(people)].sort().join();

/** The reader is missing while nobody in particular holds a shared device. */
export const markKey = (reader: string | undefined, thread: string): string => `${reader ?? ''}/${thread}`;

/**
 * What one of a device's people may read: everyone's thread, and then their own with the latest first. With no
 * reader there is only the first, in which nothing that the `locals` wrote is news.
 */
export function threadsOf(
  lines: ChatLine[],
  marks: ReadMarks,
  reader: string | undefined,
  locals: string[] = [],
): [Thread, ...Thread[]] {
  const everyone: Thread = { key: EVERYONE, others: [], lines: [], unread: 0 };
  const own = new Map<string, Thread>();
  const selves = reader === undefined ? locals : [reader];
  for (const line of lines) {
    let thread = everyone;
    if (line.to) {
      const parties = [...new Map([line.from, ...line.to].map((party) => [party.id, party])).values()];
      if (!parties.some(({ id }) => id === reader)) continue;
      const key = threadKey(parties.map(({ id }) => id));
      const others = parties.length > 1 ? parties.filter(({ id }) => id !== reader) : parties;
      thread = own.get(key) ?? { key, others, lines: [], unread: 0 };
      own.delete(key);
      own.set(key, thread);
    }
    thread.lines.push(line);
    if (marks[markKey(reader, thread.key)] === line.id) thread.unread = 0;
    else if (!selves.includes(line.from.id)) thread.unread++;
  }
  return [everyone, ...[...own.values()].reverse()];
}
