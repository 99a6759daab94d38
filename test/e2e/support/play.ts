// Plays a match through its board, with every phone at the table acting at once.
import type { Locator, Page } from '@playwright/test';
import { expect } from './phones';
import { liftCurtain, verifiedResult, type Result } from './table';

/** Makes one move through the board. It is called only when this phone is being asked for one. */
export type Turn = (page: Page) => Promise<void>;

type Cue = 'stop' | 'dismiss' | 'curtain' | 'move';

/** The cards of the hand on screen. */
export function hand(page: Page): Locator {
  return page.getByTestId('board').locator('button[data-card]');
}

export function cardsIn(page: Page): Promise<string[]> {
  return hand(page).evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card') ?? ''));
}

/** A turn for card games: lifts allowed cards until the board is ready, then confirms. */
export async function playFirstCards(page: Page): Promise<void> {
  const confirm = page.getByTestId('confirm');
  const allowed = hand(page).and(page.locator('[aria-disabled="false"][aria-pressed="false"]'));
  // The next card of a fan covers all but the left edge.
  do await allowed.first().tap({ position: { x: 10, y: 24 } });
  while (!(await confirm.isEnabled()));
  await confirm.tap();
}

/** Runs in the page. Gives nothing while this phone has nothing to do. */
function readCue({ answered, lastStep }: { answered: string | null; lastStep: number }): Cue | undefined {
  const find = (id: string): HTMLElement | null => document.querySelector(`[data-testid="${id}"]`);
  const { step, question } = find('match')?.dataset ?? {};
  if (find('result') || Number(step) >= lastStep) return 'stop';
  if (find('dismiss')) return 'dismiss';
  if (find('curtain')) return 'curtain';
  return question !== undefined && question !== answered ? 'move' : undefined;
}

async function playOn(page: Page, turn: Turn, { turns = Infinity, lastStep = Infinity }): Promise<void> {
  let answered: string | null = null;
  let taken = 0;
  while (taken < turns) {
    const cue = await (await page.waitForFunction(readCue, { answered, lastStep })).jsonValue();
    if (cue === 'stop') return;
    if (cue === 'dismiss') await page.getByTestId('dismiss').tap();
    else if (cue === 'curtain') await liftCurtain(page);
    else {
      answered = await page.getByTestId('match').getAttribute('data-question');
      await turn(page);
      taken += 1;
    }
  }
}

/** Has each phone make this many moves. The last may still be on its way when this returns. */
export async function playTurns(pages: Page[], turns: number, turn: Turn = playFirstCards): Promise<void> {
  await Promise.all(pages.map((page) => playOn(page, turn, { turns })));
}

/** For turns that don't go round evenly. A step is a place in the log, where the shuffle takes the first few. */
export async function playUntilStep(pages: Page[], step: number, turn: Turn = playFirstCards): Promise<void> {
  await Promise.all(pages.map((page) => playOn(page, turn, { lastStep: step })));
}

/** Plays to the end, lifting curtains on the way, and checks that every phone verified the same result. */
export async function playToResult(pages: [Page, ...Page[]], turn: Turn = playFirstCards): Promise<Result> {
  await playTurns(pages, Infinity, turn);
  const [first, ...others] = pages;
  const result = await verifiedResult(first);
  for (const page of others) expect(await verifiedResult(page)).toEqual(result);
  return result;
}
