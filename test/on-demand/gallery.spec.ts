// Pictures of every game in mid-play, for looking at. They go to build/gallery, as GAME-SEAT-LANGUAGE-SHAPE-THEME.png.
import type { Page } from '@playwright/test';
import { expect, test } from '../e2e/support/phones';
import { GAMES, openMidPlay } from '../e2e/support/positions';

const SHAPES = {
  portrait: { width: 360, height: 640 },
  landscape: { width: 640, height: 360 },
  desktop: { width: 1280, height: 720 },
};
const SEATS = { player: ['player'], watcher: ['watcher'], screen: ['screen', 'hand'] } as const;
const locale = process.env.PARLOUR_LOCALE ?? 'en-GB';
const seats = SEATS[process.env.PARLOUR_SEAT ?? 'player'];

test.use({ locale, serviceWorkers: 'block' });

async function picture(page: Page, name: string): Promise<void> {
  for (const [shape, size] of Object.entries(SHAPES)) {
    await page.setViewportSize(size);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: `build/gallery/${name}-${locale.slice(0, 2)}-${shape}-${colorScheme}.png`,
      });
    }
  }
}

for (const game of GAMES) {
  test(`${game} is pictured`, async ({ newPhone }) => {
    const pages = new Map<string, Page>();
    for (const seat of seats) {
      const page = await newPhone();
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await openMidPlay(page, game, seat);
      pages.set(seat, page);
    }
    if (pages.has('hand'))
      await expect(pages.get('hand').getByTestId('match')).toHaveAttribute('data-setting', 'hand');
    for (const [seat, page] of pages) await picture(page, `${game}-${seat}`);
  });
}
