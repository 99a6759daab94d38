import type { Page } from '@playwright/test';
import { expect, test } from '../support/phones';
import { playToResult } from '../support/play';
import { addPlayer, button, gather, liftCurtain, openApp, setNumber, start } from '../support/table';

const ACTORS = ['Linda Hamilton', 'Danny DeVito'];
const MARKUP = '<b>שלום</b> 🎬';

async function enter(page: Page, text: string): Promise<void> {
  await page.getByTestId('board').getByRole('textbox').fill(text);
  await page.getByTestId('confirm').tap();
}

async function answer(page: Page, type: string): Promise<void> {
  await page.locator(`[data-answer="${type}"]`).tap();
  await page.getByTestId('confirm').tap();
}

/** Ada's chain is true, and outlasts a reload when half built. */
async function buildTrueChain(page: Page): Promise<void> {
  await enter(page, 'terminator');
  await page.getByRole('textbox').fill('schwarz');
  await page.reload();
  await liftCurtain(page);
  await expect(page.getByRole('list', { name: 'Your chain' })).toContainText('terminator');
  await button(page, 'Arnold Schwarzenegger').tap();
  await page.getByTestId('confirm').tap();
  await enter(page, 'Twigs');
  await button(page, 'Undo').tap();
  await expect(page.getByRole('textbox')).toHaveValue('Twigs');
  await enter(page, 'Twins');
  await enter(page, ' danny de vito ');
  await button(page, 'Seal a chain of 2 links').tap();
}

/** Ben's is shorter, and made up. */
async function buildFalseChain(page: Page): Promise<void> {
  await expect(page.getByTestId('board')).not.toContainText('Twins');
  await enter(page, MARKUP);
  await button(page, 'Linda Hamilton').tap();
  await page.getByTestId('confirm').tap();
  await button(page, 'Seal a chain of 1 link').tap();
}

async function upholdTrueChain(page: Page): Promise<void> {
  await expect(page.getByText('In the app’s list')).toHaveCount(2);
  await button(page, 'Ask Wikidata…').tap();
  await expect(page.getByRole('dialog')).toContainText('www.wikidata.org');
  await page.keyboard.press('Escape');
  await answer(page, 'allow');
}

async function rejectFalseChain(page: Page): Promise<void> {
  await expect(page.getByRole('list', { name: 'Ben' })).toContainText(MARKUP);
  await expect(page.getByText('In the app’s list')).toHaveCount(0);
  await answer(page, 'reject');
}

test('two people and a judge play Bacon, and nothing goes to Wikidata unasked', async ({ newPhone }) => {
  const page = await newPhone();
  const outside: string[] = [];
  await page.context().route(/^https:/, (route) => {
    outside.push(route.request().url());
    return route.abort();
  });
  await openApp(page);
  await gather(page, 'Bacon', ['Ada', 'Ben']);
  await addPlayer(page, 'Cai');
  await setNumber(page, 'Points to win', 2);
  await start(page);

  const checks = [upholdTrueChain, rejectFalseChain];
  async function turn(phone: Page): Promise<void> {
    const seat = Number.parseInt((await phone.getByTestId('match').getAttribute('data-question')) ?? '');
    const phase = await phone.locator('[data-phase]').getAttribute('data-phase');
    if (phase === 'naming') await enter(phone, ACTORS[seat]);
    else if (phase === 'objecting') await answer(phone, seat === 1 ? 'object' : 'accept');
    else if (phase === 'chaining') await (seat === 0 ? buildTrueChain : buildFalseChain)(phone);
    else if (phase === 'checking') await checks.shift()?.(phone);
    else await answer(phone, phase === 'challenging' ? 'challenge' : 'allow');
  }

  const { standings } = await playToResult([page], turn);
  expect(standings).toEqual(['Ada 2', expect.stringMatching(/^Ben .1$/)]);
  expect(outside).toEqual([]);
});
