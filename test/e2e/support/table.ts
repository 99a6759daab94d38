// Gets phones to a table and reads what the screens around a board say. It knows no game.
import type { Locator, Page } from '@playwright/test';
import { expect, type NewPhone, type PhoneOptions } from './phones';

export type Speed = 'Slow' | 'Normal' | 'Fast' | 'Instant';

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true });
}

/** Opens the home screen, having first set the game speed, so that bots and animations never wait. */
export async function openApp(page: Page, speed: Speed = 'Instant', url = './'): Promise<void> {
  // A tap waits until its target has stopped moving.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${url}#/settings`);
  await page.getByRole('radio', { name: speed }).check();
  await button(page, 'Back').tap();
}

/** Precaching the whole app takes longer than an action may, so only the test's own limit applies. */
export async function savedOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', undefined, {
    timeout: 0,
  });
}

/** A new phone, already at the home screen. */
export async function readyPhone(newPhone: NewPhone, options?: PhoneOptions): Promise<Page> {
  const page = await newPhone(options);
  await openApp(page);
  return page;
}

async function openTable(page: Page, game: string, name: string, action: string): Promise<void> {
  await button(page.getByRole('article', { name: game, exact: true }), action).tap();
  // Only a phone that has never been given a name is asked for one.
  const field = page.getByLabel('Your name');
  await field.or(seats(page)).waitFor();
  if (await field.isVisible()) {
    await field.fill(name);
    await button(page, 'Take a seat').tap();
  }
  await expect(seats(page)).toContainText(name);
}

/** From the home screen, hosts the game with this title. Gives the code, once the broker knows the table. */
export async function host(page: Page, game: string, name: string): Promise<string> {
  await openTable(page, game, name, 'Host');
  await expect(page.getByText('Opening the table to friends')).toBeHidden();
  return page.getByTestId('code').innerText();
}

/** From the home screen, types a code and asks to join, whatever comes of it. */
export async function knock(page: Page, code: string, name: string): Promise<void> {
  await page.getByRole('link', { name: 'Join a table' }).tap();
  await page.getByLabel('Table code').fill(code);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').tap();
}

export async function join(page: Page, code: string, name: string): Promise<void> {
  await knock(page, code, name);
  await expect(seats(page)).toContainText(name);
}

/** From the home screen, opens the lobby of a table that these people share on one device. */
export async function gather(
  page: Page,
  game: string,
  [first, ...others]: [string, ...string[]],
): Promise<void> {
  await openTable(page, game, first, 'Play on this device');
  for (const name of others) await addPlayer(page, name);
}

export function seats(page: Page): Locator {
  return page.getByRole('list', { name: 'Players' });
}

export async function addPlayer(page: Page, name: string): Promise<void> {
  await button(page, 'Add a player').tap();
  await page.getByLabel('Their name').fill(name);
  await button(page, 'Add').tap();
  await expect(seats(page)).toContainText(name);
}

/** Sets one of the game's numeric options, by its label. */
export async function setNumber(page: Page, label: string, value: number): Promise<void> {
  await page.getByLabel(label).fill(String(value));
  await page.getByLabel(label).blur();
}

/** Starts from the host's lobby. Bots fill any seats that the game still needs. */
export async function start(page: Page): Promise<void> {
  await button(page, /^Start/).tap();
  await expect(page.getByTestId('board')).toBeVisible();
}

/** Takes a blank phone to a match of one person against bots. */
export async function startWithBots(
  page: Page,
  game: string,
  numbers: Record<string, number> = {},
): Promise<void> {
  await openApp(page);
  await gather(page, game, ['Ada']);
  for (const [label, value] of Object.entries(numbers)) await setNumber(page, label, value);
  await start(page);
}

export async function liftCurtain(page: Page): Promise<void> {
  // A tap so soon after the last would count as half of a double tap, which the curtain ignores.
  await page.getByTestId('curtain').getByRole('button').click();
}

export interface Result {
  headline: string;
  /** A name and a score for each seat, best first. */
  standings: string[];
}

/** Waits for the result, and checks that this phone verified the match. */
export async function verifiedResult(page: Page): Promise<Result> {
  const sheet = page.getByRole('dialog').filter({ has: page.getByTestId('result') });
  await expect(sheet).toContainText(/Fair (deal|play) verified/);
  return { headline: await sheet.getByRole('heading').innerText(), standings: await readStandings(sheet) };
}

async function readStandings(scope: Page | Locator): Promise<string[]> {
  const rows = await scope.getByRole('list', { name: 'Scores' }).getByRole('listitem').all();
  return Promise.all(
    rows.map(async (row) => (await row.locator('strong, .score').allInnerTexts()).join(' ')),
  );
}

/** Opens the latest finished match of this game in History, and checks that it is marked as verified. */
export async function resultInHistory(page: Page, game: string): Promise<Result> {
  await page.goto(new URL('#/history', page.url()).href);
  await page
    .getByRole('region', { name: 'Finished', exact: true })
    .getByRole('link', { name: game })
    .first()
    .tap();
  await expect(button(page, 'Match file')).toBeVisible();
  await expect(page.getByText(/Fair (deal|play) verified/)).toBeVisible();
  const headline = await page.getByRole('heading', { level: 2 }).first().innerText();
  return { headline, standings: await readStandings(page) };
}
