import type { Page } from '@playwright/test';
import { hand, playToResult } from '../e2e/support/play';
import { host, join, start } from '../e2e/support/table';

/** Seats two phones that are at the home screen. */
export async function sitDown(ada: Page, ben: Page): Promise<void> {
  await join(ben, await host(ada, 'Game of Pure Skill', 'Ada'), 'Ben');
}

/** Ada bids upwards, Ben downwards, and a bot takes the third seat. Gives the result, which both have verified. */
export async function playMatch(ada: Page, ben: Page) {
  await start(ada);
  return playToResult([ada, ben], async (page) => {
    await (page === ben ? hand(page).last() : hand(page).first()).tap({ position: { x: 10, y: 24 } });
    await page.getByTestId('confirm').tap();
  });
}
