// Puts finished matches straight into a phone's storage, for screens that would take evenings of play to fill.
import type { Page } from '@playwright/test';
import type { MatchSummary } from '../../../src/session/records';
import { openApp } from './table';

export const keyOf = (text: string): string => Buffer.from(text).toString('hex').padEnd(64, '0').slice(0, 64);

/** The first of `names` wins and the last referees. Ada plays from this phone. */
export function finished(
  game: string,
  day: string,
  names: string[],
  rest: Partial<MatchSummary> = {},
): MatchSummary {
  const players = names.map((name) => ({ name, key: keyOf(name), bot: false, mine: name === 'Ada' }));
  const time = Date.parse(day);
  return {
    id: keyOf(`${day} ${game}`),
    table: '00000000',
    game,
    gameVersion: 1,
    dealt: false,
    players,
    referee: players.at(-1),
    startedAt: time,
    updatedAt: time,
    status: 'finished',
    scores: names.map(() => 0),
    winners: [0],
    verdict: { status: 'verified', hands: 1, remarks: [] },
    entries: 0,
    changes: [],
    undone: [],
    ...rest,
  };
}

export async function storeMatches(page: Page, matches: MatchSummary[]): Promise<void> {
  await openApp(page);
  await page.evaluate(async (summaries) => {
    const opening = indexedDB.open('parlour');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('records', 'readwrite');
    for (const value of summaries)
      transaction.objectStore('records').put({ format: 1, value }, `match/${value.id}`);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, matches);
}
