// Pictures of every game in mid-play, for looking at. They go to build/gallery, as GAME-SEAT-LANGUAGE-SHAPE-THEME.png.
import { test } from '../e2e/support/phones';
import { GAMES, openMidPlay } from '../e2e/support/positions';

const SHAPES = {
  portrait: { width: 360, height: 640 },
  landscape: { width: 640, height: 360 },
  desktop: { width: 1280, height: 720 },
};
const locale = process.env.PARLOUR_LOCALE ?? 'en-GB';
const seat = process.env.PARLOUR_SEAT === 'watcher' ? 'watcher' : 'player';

test.use({ locale });

for (const game of GAMES) {
  test(`${game} is pictured`, async ({ newPhone }) => {
    const page = await newPhone();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openMidPlay(page, game, seat);
    for (const [shape, size] of Object.entries(SHAPES)) {
      await page.setViewportSize(size);
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({
          path: `build/gallery/${game}-${seat}-${locale.slice(0, 2)}-${shape}-${colorScheme}.png`,
        });
      }
    }
  });
}
