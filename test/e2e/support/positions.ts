// Opens any game in mid-play, without playing up to there in the browser.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decode } from '@msgpack/msgpack';
import type { Page } from '@playwright/test';
import { once } from '../../../scripts/lock.js';
import { run } from '../../../scripts/run.js';
import { putRecords } from './records';

export const GAMES = readdirSync('src/games').filter((id) => existsSync(`src/games/${id}/about.ts`));

const MAKER = 'test/e2e/support/positions.node.ts';
const STAMP = 'build/positions/stamp';

/** A stored match goes stale when its game's version is raised, and that is in `rules.ts`. */
function ensurePositions(): Promise<void> {
  const hash = createHash('sha256');
  for (const file of [MAKER, ...GAMES.map((id) => `src/games/${id}/rules.ts`)])
    hash.update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  return once(
    'positions',
    () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint,
    () => {
      run('vitest', ['run', '--config', 'vitest.on-demand.config.ts', MAKER]);
      writeFileSync(STAMP, fingerprint);
    },
  );
}

/** Makes a blank phone the one that left this position, and opens its table. */
export async function openPosition(page: Page, game: string, name: string): Promise<void> {
  await ensurePositions();
  const { code, records } = decode(new Uint8Array(readFileSync(`build/positions/${game}.${name}`))) as {
    code: string;
    records: [string, unknown][];
  };
  // A page of the site that is not the app, which would make an identity of its own.
  await page.goto('./broker/peerjs/id');
  await putRecords(page, records);
  // So that the board is not still showing the last move, or below a first look at the game.
  await page.evaluate((met) => {
    localStorage.setItem('parlour.settings', JSON.stringify({ format: 1, name: 'Ada', speed: 'instant' }));
    localStorage.setItem('parlour.met', JSON.stringify([met]));
  }, game);
  await page.goto(`./#/table/${code}`);
}

/**
 * Takes a blank phone to a match on one device where it is Ada's turn. A `watcher` or a `screen` hosts without a seat,
 * and it is the turn of Ben, whose phone beside the screen is `hand`. It reads no text, so any language will do.
 */
export async function openMidPlay(
  page: Page,
  game: string,
  seat: 'player' | 'watcher' | 'screen' | 'hand' = 'player',
): Promise<void> {
  await openPosition(page, game, seat);
  await page
    .locator(`${['player', 'hand'].includes(seat) ? '[data-question] ' : ''}[data-testid="board"]`)
    .waitFor();
}
