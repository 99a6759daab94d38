// Drives a page as someone with only a keyboard and a screen reader would. Nothing here sets the focus.
import type { Locator, Page } from '@playwright/test';
import { expect } from './phones';

declare global {
  interface Window {
    /** What has been put into live regions, in order. */
    spoken: string[];
  }
}

const MOST_PRESSES = 120;

/** Presses the key until the focus is on one of the target's elements. */
export async function pressUntil(target: Locator, key = 'Tab'): Promise<void> {
  await target.first().waitFor();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (await target.evaluateAll((elements) => elements.some((element) => element.matches(':focus')))) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${target}`);
}

export async function activate(target: Locator): Promise<void> {
  await pressUntil(target);
  await target.page().keyboard.press('Enter');
}

export async function typeInto(field: Locator, text: string): Promise<void> {
  await pressUntil(field);
  const { keyboard } = field.page();
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type(text);
}

/** Call before the app is opened. */
export async function listen(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.spoken = [];
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        if (!element?.closest('[aria-live], [role="status"]')) continue;
        // What lies behind a sheet is inert, and a screen reader is told nothing of it.
        if (document.querySelector(':modal') && !element.closest(':modal')) continue;
        for (const node of type === 'characterData' ? [target] : addedNodes)
          window.spoken.push(node.textContent);
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

export async function expectFocusKept(page: Page): Promise<void> {
  await expect(page.locator('body :focus')).toHaveCount(1);
}

/** Makes a move, and checks that it is announced in these words and that the focus is somewhere afterwards. */
export async function expectAnnounced(page: Page, words: RegExp, move: () => Promise<void>): Promise<void> {
  await page.evaluate(() => (window.spoken = []));
  await move();
  await expect.poll(() => page.evaluate(() => window.spoken.join('\n'))).toMatch(words);
  await expectFocusKept(page);
}
