// Checks whatever a page is showing, in each theme and size, and leaves it as it was.
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { overflowOn } from './overflow';
import { expect } from './phones';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const SIZES = [
  { width: 320, text: '100%' },
  { width: 360, text: '200%' },
];

/** Waits for the layouts that follow a measurement, and for whatever then slides into place. */
function settle(page: Page): Promise<void> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  });
}

async function resize(page: Page, width: number, text: string): Promise<void> {
  // Chromium rereads a container query in rem only when the container is resized, so the text changes first.
  await page.setViewportSize({ width: width + 1, height: 640 });
  await page.evaluate((size) => {
    document.documentElement.style.fontSize = size;
    document.body.getBoundingClientRect();
  }, text);
  await page.setViewportSize({ width, height: 640 });
  await settle(page);
}

export async function expectToFit(page: Page, name: string): Promise<void> {
  for (const { width, text } of SIZES) {
    await resize(page, width, text);
    expect.soft(await overflowOn(page), `${name}, at ${width}px with ${text} text`).toEqual([]);
  }
  await resize(page, 360, '');
}

export async function expectNoViolation(page: Page, name: string): Promise<void> {
  // The whole page at once, since axe would count a control that is half scrolled under a footer as too small.
  const size = page.viewportSize();
  await page.setViewportSize({
    ...size,
    height: await page.evaluate(() => document.documentElement.scrollHeight),
  });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    // The legacy mode differs only for frames, of which there are none, and saves opening a page for each run.
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'] })
      .withTags(TAGS)
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 140)}`),
    );
    expect.soft(found, `${name}, in the ${colorScheme} theme`).toEqual([]);
  }
  await page.setViewportSize(size);
}
