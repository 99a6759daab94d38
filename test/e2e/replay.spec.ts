import { gunzipSync, gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { storedMatches } from '../fixtures/stored-matches';
import { expect, test, type NewPhone } from './support/phones';
import { putRecords } from './support/records';
import { switchOnAutoplay } from './support/recovery';
import { button, startWithBots } from './support/table';

const fixtures = storedMatches();
const hearts = fixtures.find(({ game }) => game === 'hearts');

const slider = (page: Page) => page.getByRole('slider', { name: 'Position in the match' });
const viewpoint = (page: Page) => page.getByLabel('Point of view');
const expectStep = (page: Page, step: number) =>
  expect(page.getByTestId('replay')).toHaveAttribute('data-step', String(step));

async function phoneWith(newPhone: NewPhone, records: [string, unknown][]): Promise<Page> {
  const page = await newPhone();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await putRecords(page, records);
  return page;
}

/** Runs in the page. Scrubs back and forth from several points of view, and takes a step after each jump. */
async function exercise(replay: HTMLElement): Promise<string[]> {
  const range = replay.querySelector<HTMLInputElement>('footer input');
  const select = replay.querySelector<HTMLSelectElement>('header select');
  const last = Number(range.max);
  const faults: string[] = [];
  async function expectBoardAt(step: number) {
    await new Promise((resolve) => setTimeout(resolve));
    const drawn = replay.querySelector('[data-testid="board"]')?.textContent.trim();
    const caption = replay.querySelector('[data-testid="caption"]').textContent.trim();
    const garbled = /undefined|NaN|\[object /.test(replay.textContent);
    if (!drawn || !caption || garbled || replay.dataset.step !== String(step)) {
      faults.push(`${select.selectedOptions[0].text}, step ${step}`);
    }
  }
  // All cards up or a watcher, the first seat, and the last.
  for (const place of new Set([0, 2, select.length - 1])) {
    select.selectedIndex = place;
    select.dispatchEvent(new Event('change', { bubbles: true }));
    for (const step of [last - 1, 0, Math.floor(last / 2)]) {
      range.value = String(step);
      range.dispatchEvent(new Event('input', { bubbles: true }));
      await expectBoardAt(step);
      replay.querySelector<HTMLElement>('[aria-label="Step forward"]').click();
      await expectBoardAt(step + 1);
    }
  }
  return faults;
}

test('every game’s stored match steps and scrubs on its board', async ({ newPhone }) => {
  const page = await phoneWith(
    newPhone,
    fixtures.flatMap(({ records }) => records),
  );
  for (const { game, id } of fixtures) {
    await page.goto(`./#/replay/${id}`);
    await expectStep(page, 0);
    expect(await page.getByTestId('replay').evaluate(exercise), game).toEqual([]);
  }
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('draft');
});

test('a replay is worked by touch and by keyboard, from a seat or with all cards up', async ({
  newPhone,
}) => {
  const page = await phoneWith(newPhone, hearts.records);
  await page.goto(`./#/replay/${hearts.id}`);
  const hand = page.getByTestId('board').locator('[data-card]');
  await expect(hand).toHaveCount(13);
  await viewpoint(page).selectOption('All cards up');
  await expect(page.getByRole('region', { name: 'All cards up' }).getByRole('img')).toHaveCount(52);
  await expect(hand).toHaveCount(0);

  await button(page, 'Every move').tap();
  await page.getByRole('button', { name: /^5 \w+: play 2C/ }).tap();
  await expect(page.getByTestId('caption')).toContainText('plays the two of clubs');
  await button(page, 'Step back').tap();
  await expectStep(page, 4);
  await page.keyboard.press('End');
  await expect(page.getByTestId('caption')).toContainText(/wins/);
  const last = Number(await slider(page).inputValue());
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expectStep(page, last - 2);
  await button(page, 'Speed: 1×').tap();
  await button(page, 'Play').tap();
  await expect(button(page, 'Play from the start')).toBeVisible();
  await expectStep(page, last);
  await slider(page).tap({ position: { x: 2, y: 22 } });
  await expectStep(page, 0);
});

test('the moves are listed when the board fails, or there is no reel to be had', async ({ newPhone }) => {
  const stored = new Map(structuredClone(hearts.records) as [string, { value }][]);
  const [reel, summary] = [stored.get(`reel/${hearts.id}`), stored.get(`match/${hearts.id}`)];
  const unpacked = gunzipSync(reel.value).toString();
  reel.value = new Uint8Array(
    gzipSync(unpacked.replaceAll('"leaders"', '"renamed"').replaceAll('"played"', '"laid"')),
  );
  summary.value.gameVersion = 0;
  const page = await phoneWith(newPhone, [...stored]);
  await page.goto(`./#/replay/${hearts.id}`);
  await expect(page.getByRole('alert')).toContainText('The board can’t show this step');
  await page.getByRole('button', { name: /^5 \w+: play 2C/ }).tap();
  await expectStep(page, 5);

  await putRecords(page, [[`reel/${hearts.id}`, undefined]]);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('no replay was saved');
  await expect(page.getByRole('region', { name: 'Every move' })).toContainText('play 2C');
});

test('a match is replayed from its result, without leaving the table', async ({ newPhone }) => {
  const page = await newPhone();
  await startWithBots(page, 'Game of Pure Skill');
  await switchOnAutoplay(page);
  await button(page, 'Replay').tap();
  await expectStep(page, 0);
  await page.keyboard.press('ArrowRight');
  await expectStep(page, 1);
  await button(page.getByTestId('replay'), 'Back').tap();
  await expect(button(page, 'Replay')).toBeFocused();
  await expect(page.getByTestId('result')).toBeVisible();
});
