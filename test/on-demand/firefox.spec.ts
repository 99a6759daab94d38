import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { type Browser, test as base, expect, firefox, type Locator, type Page } from '@playwright/test';
import { placesOnPath } from '../../scripts/browser.js';
import { openApp } from '../e2e/support/table';
import { playMatch, sitDown } from './pure-skill';

/** Playwright's driver for a stock Firefox sends nothing for a tap, so in this file a tap is a click. */
function clickInsteadOfTapping(page: Page): void {
  const locator: Locator = Object.getPrototypeOf(page.locator('body'));
  locator.tap = locator.click;
}

const test = base.extend<{ pages: Record<'Chromium' | 'Firefox', Page> }>({
  pages: async ({ browser, baseURL }, use) => {
    // These browsers are not held to loopback, so they may run only where there is nothing else to reach.
    const interfaces = Object.keys(networkInterfaces()).filter((name) => !/^(lo|lan0|lan1)$/.test(name));
    expect(interfaces, 'Run this with "npm run test:firefox"').toEqual([]);
    const executablePath = ['firefox-esr', 'firefox'].flatMap(placesOnPath).find(existsSync);
    expect(executablePath, 'This needs Firefox: apt-get install firefox-esr').toBeDefined();

    const gecko = await firefox.launch({
      channel: 'moz-firefox',
      executablePath,
      args: [],
      firefoxUserPrefs: { 'media.peerconnection.ice.obfuscate_host_addresses': false },
    });
    async function open(from: Browser): Promise<Page> {
      const page = await (await from.newContext({ baseURL, isMobile: false })).newPage();
      clickInsteadOfTapping(page);
      await openApp(page);
      return page;
    }
    await use({ Chromium: await open(browser), Firefox: await open(gecko) });
    await Promise.all([gecko.close(), ...browser.contexts().map((context) => context.close())]);
  },
});

for (const [hosting, joining] of [
  ['Chromium', 'Firefox'],
  ['Firefox', 'Chromium'],
] as const) {
  test(`${hosting} hosts Pure Skill for ${joining}`, async ({ pages }) => {
    expect(await pages.Firefox.evaluate(() => navigator.userAgent)).toContain('Firefox');
    await sitDown(pages[hosting], pages[joining]);
    expect((await playMatch(pages[hosting], pages[joining])).standings).toHaveLength(3);
  });
}
