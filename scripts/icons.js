// Renders static/icon.svg as the PNG icons, which are committed so that a build needs no browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser, LOOPBACK_FLAGS } from './browser.js';
import { root } from './run.js';

// iOS and Android cut their own shapes out of a full square. Android may keep only the middle 80%.
const SQUARE = '#felt { rx: 0 }';
const SAFE_ZONE = '#emblem { transform: scale(0.86); transform-origin: center }';

const ICONS = [
  { file: 'icon-192.png', size: 192, style: '' },
  { file: 'icon-512.png', size: 512, style: '' },
  { file: 'icon-maskable.png', size: 512, style: SQUARE + SAFE_ZONE },
  { file: 'apple-touch-icon.png', size: 180, style: SQUARE },
];

const drawing = readFileSync(join(root, 'static', 'icon.svg'), 'utf8');
const browser = await chromium.launch({ executablePath: findBrowser(), args: LOOPBACK_FLAGS });
const page = await browser.newPage();
for (const { file, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${drawing}`);
  await page.screenshot({ path: join(root, 'static', file), omitBackground: true });
}
await browser.close();
