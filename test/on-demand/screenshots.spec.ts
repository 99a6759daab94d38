// Takes the pictures of the manifest and the README, which are committed so that a build needs no browser.
import { SCREENSHOTS } from '../../scripts/manifest';
import { test } from '../e2e/support/phones';
import { openMidPlay } from '../e2e/support/positions';

for (const { name, width, height, scale } of SCREENSHOTS) {
  test.describe(() => {
    test.use({ viewport: { width, height }, deviceScaleFactor: scale, reducedMotion: 'reduce' });
    test(`${name} is pictured`, async ({ newPhone }) => {
      const page = await newPhone();
      if (name === 'home') await page.goto('./');
      else await openMidPlay(page, name);
      await page.waitForLoadState('networkidle');
      await page.screenshot({ path: `static/screenshots/${name}.jpg`, quality: 60 });
    });
  });
}
