import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** A name for loopback that the browser does not trust, as it would not trust an address on a LAN. */
export const INSECURE_HOST = 'parlour.test';

/** These let WebRTC work over loopback, and keep the browser from looking up any other host. */
export const LOOPBACK_FLAGS = [
  '--allow-loopback-in-peer-connection',
  '--disable-features=WebRtcHideLocalIpsWithMdns',
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  '--no-proxy-server',
  '--disable-quic',
];

/**
 * @param {string} name
 * @returns {string[]}
 */
export function placesOnPath(name) {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

/**
 * The browser that PARLOUR_BROWSER names, else one on PATH, else Playwright's own if it is installed.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const named = process.env.PARLOUR_BROWSER;
  if (!named) return [...BROWSER_NAMES.flatMap(placesOnPath), chromium.executablePath()].find(existsSync);
  const found = [...placesOnPath(named), named].find(existsSync);
  if (!found) throw new Error(`PARLOUR_BROWSER is "${named}", but there is no such program`);
  return found;
}
