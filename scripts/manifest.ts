import { readFileSync } from 'node:fs';
import type { ManifestOptions } from 'vite-plugin-pwa';

const PHONE = { width: 360, height: 640, scale: 1.5 };
const DESK = { width: 1280, height: 720, scale: 1 };

/** What a browser shows when it offers to install the app. `npm run screenshots` takes them. Each but `home` is a game. */
export const SCREENSHOTS = [
  { name: 'home', label: 'Choosing a game', ...PHONE },
  { name: 'hearts', label: 'A trick of Hearts', ...PHONE },
  { name: 'ghost', label: 'Adding a letter in Ghost', ...PHONE },
  { name: 'tromino-go', label: 'Placing a piece in Tromino Go', ...PHONE },
  { name: 'diplomacy', label: 'Giving orders in Diplomacy', ...DESK },
];

/** A manifest has one colour for both themes, and takes the token's light one. */
function tokenColour(name: string): string {
  const tokens = readFileSync(new URL('../src/widgets/tokens.css', import.meta.url), 'utf8');
  const colour = new RegExp(`--${name}: (?:light-dark\\()?(#[0-9a-f]{6})`).exec(tokens)?.[1];
  if (!colour) throw new Error(`tokens.css has no colour --${name}`);
  return colour;
}

export const manifest: Partial<ManifestOptions> = {
  name: 'Parlour',
  short_name: 'Parlour',
  description: 'Card, word and board games for friends, peer to peer or on one device.',
  categories: ['games'],
  scope: './',
  start_url: './',
  display: 'standalone',
  theme_color: tokenColour('felt-deep'),
  background_color: tokenColour('felt-deep'),
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: [
    { name: 'Join a table', url: './#/join' },
    { name: 'History', url: './#/history' },
    { name: 'Club', url: './#/club/standings' },
  ].map((shortcut) => ({
    ...shortcut,
    icons: [{ src: 'icon-192.png', sizes: '192x192', type: 'image/png' }],
  })),
  screenshots: SCREENSHOTS.map(({ name, label, width, height, scale }) => ({
    src: `screenshots/${name}.jpg`,
    sizes: `${width * scale}x${height * scale}`,
    type: 'image/jpeg',
    form_factor: width > height ? 'wide' : 'narrow',
    label,
  })),
};
