import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { LOCALES } from '../../src/engine/languages';
import { MOST_OFFLINE_BYTES, offlineBytes } from './support/offline-size';
import { expect } from './support/phones';
import { builtFolder, test } from './support/static-host';
import { gather, host, join, savedOffline, start } from './support/table';

const BUDGET = 50_000;
const PEERJS_MARK = 'peer-unavailable';
const GAMES = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const contents = (file: string) => readFileSync(joinPath(builtFolder, file));
const hasPeerJs = (scripts: string[]) => scripts.some((file) => contents(file).includes(PEERJS_MARK));
const gamesIn = (scripts: string[]) =>
  GAMES.filter((game) => scripts.some((file) => file.startsWith(`assets/${game}-`)));

/** Opens the home screen, and keeps a list of the scripts that the page asks for. Precaching is not among them. */
async function openHome(page: Page): Promise<string[]> {
  const scripts: string[] = [];
  page.on('request', (request) => {
    const file = new URL(request.url()).pathname.slice(1);
    if (file.endsWith('.js') && !scripts.includes(file)) scripts.push(file);
  });
  await page.goto('./');
  await expect(page.getByRole('article')).toHaveCount(GAMES.length);
  // Registering the service worker is the last thing that the home screen does.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  return scripts;
}

test.use({ serviceWorkers: 'allow' });

for (const locale of Object.values(LOCALES)) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the home screen loads at most 50 kB of gzipped script', async ({ newPhone }) => {
      const page = await newPhone();
      const scripts = await openHome(page);
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      const size = scripts.reduce((sum, file) => sum + gzipSync(contents(file)).length, 0);
      console.log(
        `In ${locale} the home screen loads ${size} bytes of gzipped script, in ${scripts.length} files.`,
      );
      expect(size).toBeGreaterThan(0);
      expect(size).toBeLessThanOrEqual(BUDGET);
      expect(gamesIn(scripts)).toEqual([]);
      expect(hasPeerJs(scripts)).toBe(false);
    });
  });
}

test('the whole offline app is at most 2.5 MB gzipped', () => {
  const size = offlineBytes();
  console.log(`The whole app is ${size} bytes gzipped.`);
  expect(size).toBeGreaterThan(BUDGET);
  expect(size).toBeLessThanOrEqual(MOST_OFFLINE_BYTES);
});

test('a game loads when it is chosen, and PeerJS when a table goes online', async ({ newPhone }) => {
  const page = await newPhone();
  const scripts = await openHome(page);
  await gather(page, 'Hearts', ['Ada']);
  await start(page);
  expect(gamesIn(scripts)).toEqual(['hearts']);
  expect(hasPeerJs(scripts)).toBe(false);

  await page.goto('./');
  await host(page, 'Hearts', 'Ada');
  expect(hasPeerJs(scripts)).toBe(true);
});

test('the build plays, installs and works offline under a sub-path', async ({ newPhone, staticHost }) => {
  const [ada, ben] = [await newPhone(), await newPhone()];
  for (const page of [ada, ben]) await page.goto(staticHost.url);
  await join(ben, await host(ada, 'Game of Pure Skill', 'Ada'), 'Ben');
  await start(ada);
  await expect(ben.getByTestId('board')).toBeVisible();

  const tools = await ada.context().newCDPSession(ada);
  const { url, errors, data = '' } = await tools.send('Page.getAppManifest');
  const manifest: { start_url: string; icons: { src: string; purpose?: string }[] } = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(new URL(manifest.start_url, url).href).toBe(staticHost.url);
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');
  const appleIcon = await ada.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  for (const icon of [...manifest.icons.map(({ src }) => src), String(appleIcon)]) {
    expect((await fetch(new URL(icon, url))).headers.get('content-type')).toBe('image/png');
  }

  await savedOffline(ben);
  await ben.context().setOffline(true);
  await ben.goto(staticHost.url);
  await gather(ben, 'Hearts', ['Ben']);
  await start(ben);
  expect(staticHost.missed).toEqual([]);
});
