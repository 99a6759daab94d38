// The tables on which recovery is tested and measured, and the screens that speak of it.
import type { Locator, Page } from '@playwright/test';
import { expect, type NewPhone } from './phones';
import { hand, playFirstCards, playTurns } from './play';
import { button, host, join, knock, readyPhone, setNumber, start } from './table';

export type Trio = [Page, Page, Page];

/** An election waits out ten seconds of silence first, on top of the usual allowance for a step. */
export const AFTER_SILENCE = { timeout: 35_000 };

export const status = (page: Page): Locator => page.getByTestId('status');
export const notice = (page: Page, text: string): Locator =>
  page.getByTestId('notice').filter({ hasText: text });

/** Ada hosts, and Ben and Cleo sit after her in that order. */
export async function seatThree(newPhone: NewPhone, game: string): Promise<{ pages: Trio; code: string }> {
  const pages = await Promise.all([readyPhone(newPhone), readyPhone(newPhone), readyPhone(newPhone)]);
  const code = await host(pages[0], game, 'Ada');
  await join(pages[1], code, 'Ben');
  await join(pages[2], code, 'Cleo');
  return { pages, code };
}

/** Gives the phone that is being asked for a move, once there is one. */
export async function whoseTurn(pages: Page[]): Promise<Page> {
  let asked: Page | undefined;
  await expect
    .poll(async () => {
      const questions = await Promise.all(pages.map((page) => page.locator('[data-question]').count()));
      return (asked = pages[questions.indexOf(1)]) !== undefined;
    })
    .toBe(true);
  return asked as Page;
}

/** Plays a card, and waits until the referee has taken it. */
export async function playCard(page: Page): Promise<void> {
  const step = await page.getByTestId('match').getAttribute('data-step');
  await playFirstCards(page);
  await expect(page.getByTestId('match')).not.toHaveAttribute('data-step', String(step));
}

/** Starts one hand of Hearts, and stops with cards on the table and a guest to play, who is given. */
export async function playIntoTrick(pages: Trio): Promise<Page> {
  const [ada] = pages;
  await setNumber(ada, 'Points that end the game', 1);
  await start(ada);
  await playTurns(pages, 1);
  // A pass that is still being stored would look like a turn to play.
  for (const page of pages) await expect(status(page)).not.toContainText('to pass');
  for (let played = 0; ; played++) {
    const next = await whoseTurn(pages);
    // Nobody has played twice yet, so these cards all belong to the first trick.
    if (played > 0 && next !== ada) return next;
    await expect(hand(next)).toHaveCount(13);
    await playCard(next);
  }
}

/** From the home screen, comes to a match that has begun. */
export async function comeToWatch(page: Page, code: string, name: string): Promise<void> {
  await knock(page, code, name);
  await button(page, 'Watch').tap();
  await expect(page.getByTestId('board')).toBeVisible();
}

/** Opens what the host can do with a player's seat. */
export async function manageSeat(page: Page, name: string): Promise<void> {
  await button(page, 'Menu').tap();
  await button(page, /^Seats/).tap();
  await button(page, `Options for ${name}`).tap();
}

export async function switchOnAutoplay(page: Page, name = 'Autoplay'): Promise<void> {
  await button(page, 'Menu').tap();
  await page.getByRole('switch', { name }).tap();
  await button(page.getByRole('dialog'), 'Close').tap();
}

export async function changesInReport(page: Page): Promise<string[]> {
  await page.getByTestId('fairness').tap();
  const list = page.getByRole('list', { name: 'Changes at the table' });
  await list.waitFor();
  const changes = await list.getByRole('listitem').allInnerTexts();
  await button(page, 'Close').tap();
  return changes;
}
