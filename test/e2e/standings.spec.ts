import { readFileSync } from 'node:fs';
import { expect, test } from './support/phones';
import { button, openApp } from './support/table';

const keyOf = (number) => number.toString(16).padStart(64, '0');
const KEYS = { Ann: keyOf(1), '=Ben': keyOf(2), Annie: keyOf(3), 'نورة عبد الرحمن': keyOf(4) };

function summary([game, scores, winner], index) {
  const names = Object.keys(scores);
  return {
    id: keyOf(100 + index),
    table: 'AAAAAAAA',
    game,
    gameVersion: 1,
    dealt: false,
    players: names.map((name) => ({ name, key: KEYS[name], bot: !KEYS[name], mine: name === 'Ann' })),
    startedAt: index,
    updatedAt: index,
    status: 'finished',
    scores: Object.values(scores),
    winners: [names.indexOf(winner)],
    verdict: { status: 'verified', hands: 1, remarks: [] },
    entries: 0,
  };
}

const MATCHES = [
  ['hearts', { Ann: 20, '=Ben': 101, 'نورة عبد الرحمن': 60, Basil: 53 }, 'Ann'],
  ['pure-skill', { Ann: 20, '=Ben': 50, Basil: 9 }, '=Ben'],
  ['pure-skill', { Ann: 50, '=Ben': 20, Basil: 9 }, 'Ann'],
  ['pure-skill', { Annie: 50, '=Ben': 20, Basil: 9 }, 'Annie'],
].map(summary);

async function storeSummaries(summaries) {
  const opening = indexedDB.open('parlour');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction('records', 'readwrite');
  for (const value of summaries)
    writing.objectStore('records').put({ format: 1, value }, `match/${value.id}`);
  await new Promise((resolve) => (writing.oncomplete = resolve));
}

test('the club ranks people, merges two profiles, and saves a spreadsheet', async ({ newPhone }) => {
  const page = await newPhone();
  await openApp(page);
  await page.getByRole('link', { name: 'Club' }).tap();
  await expect(page.getByText('No rivalries yet')).toBeVisible();
  await page.evaluate(storeSummaries, MATCHES);
  await page.reload();
  const standings = page.getByRole('list', { name: 'Standings' }).getByRole('link');
  await expect(standings).toHaveCount(4);

  await standings.filter({ hasText: '2 wins in 3 matches' }).tap();
  const rival = page.getByRole('region', { name: 'Head to head' }).getByRole('link', { name: '=Ben' });
  await expect(rival).toContainText('2 ahead, 1 behind');
  await button(page, 'Merge with another profile').tap();
  await button(page, /^Annie/).tap();
  await expect(rival).toContainText('3 ahead, 1 behind');

  await button(page, 'Back').tap();
  await page.getByLabel('Game').selectOption('pure-skill');
  await expect(standings).toHaveText([/Ann.*2 wins in 3 matches.*2 in a row/s, /=Ben.*1 win in 3 matches/s]);
  const download = page.waitForEvent('download');
  await button(page, 'Save as a spreadsheet').tap();
  const csv = readFileSync(await (await download).path(), 'utf8');
  expect(csv).toContain('"Ann","All games",4,3,2,2,');
  expect(csv).toContain(`"'=Ben","Hearts",1,0,0,0,`);

  await standings.first().tap();
  await button(page, 'Separate').tap();
  await expect(rival).toContainText('2 ahead, 1 behind');
});
