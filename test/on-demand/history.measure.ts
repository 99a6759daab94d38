// Opens the home screen and history with 50 stored matches and with 5,000, turn and turn about.
import type { Page } from '@playwright/test';
import { range } from '../../src/engine/lists';
import { stock } from '../e2e/support/history';
import { expect, test } from '../e2e/support/phones';
import { readyPhone } from '../e2e/support/table';
import { peopleNamed, summaryOf } from '../table/support/summaries';

const SIZES = [50, 5000];
const RUNS = 15;
const GAMES = ['hearts', 'pure-skill', 'mau-mau', 'hog'];
const NAMES = ['Ben', 'Cai', 'Dev', 'Eve', 'Fay', 'Gus', 'Hal', 'Zoë'];

const SHELF = 'main article';
const CARRY_ON = '[aria-label="Carry on"] a';
const FINISHED = '[aria-label="Finished"] article';
const FOUND = '.found [aria-busy="false"]';

/** One in ten was never finished. */
const matchOf = (number: number) =>
  summaryOf(number, {
    game: GAMES[number % GAMES.length],
    players: peopleNamed('Ada', ...range(3).map((seat) => NAMES[(number + seat) % NAMES.length])),
    status: number % 10 === 0 ? 'unfinished' : 'finished',
  });

/** Runs in the page. Notes when the frame that first holds each of these elements has been drawn. */
function watchFor(selectors: string[]) {
  const drawn = selectors.map((selector) => [
    selector,
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true, attributeFilter: ['aria-busy'] });
    }),
  ]);
  Object.assign(window, { drawn: Object.fromEntries(drawn) });
}

async function timeToLoad(page: Page, url: string, selector: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url);
  return page.evaluate((selector) => window.drawn[selector], selector);
}

const timeToOpen = (page: Page): Promise<number> =>
  page.evaluate(async (selector) => {
    const start = performance.now();
    document.querySelector<HTMLElement>('a[href="#/history"]').click();
    return (await window.drawn[selector]) - start;
  }, FINISHED);

const timeToSearch = (page: Page): Promise<number> =>
  page.evaluate(async (selector) => {
    const start = performance.now();
    const field = document.querySelector<HTMLInputElement>('input[type="search"]');
    field.value = 'zoe';
    field.dispatchEvent(new Event('input', { bubbles: true }));
    return (await window.drawn[selector]) - start;
  }, FOUND);

const median = (times: number[]) => times.toSorted((first, second) => first - second)[times.length >> 1];

test('history opens with 5,000 matches in at most twice the time that it takes with 50', async ({
  newPhone,
}) => {
  test.setTimeout(600_000);
  const pages: Page[] = [];
  for (const size of SIZES) {
    const page = await readyPhone(newPhone);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await stock(page, range(size).map(matchOf));
    await page.addInitScript(watchFor, [CARRY_ON, FINISHED, FOUND]);
    pages.push(page);
  }

  const steps: Record<string, (page: Page) => Promise<number>> = {
    'Start, to the home screen': (page) => timeToLoad(page, './', CARRY_ON),
    'History, from the home screen': timeToOpen,
    'Start, to history': (page) => timeToLoad(page, './#/history', FINISHED),
    'The first search': timeToSearch,
  };
  const times = Object.fromEntries(Object.keys(steps).map((name) => [name, SIZES.map((): number[] => [])]));
  // The first run fills the browser's caches, and is not counted.
  for (const run of range(RUNS + 1)) {
    for (const [size, page] of pages.entries()) {
      for (const [name, step] of Object.entries(steps)) {
        const time = await step(page);
        if (run > 0) times[name][size].push(time);
      }
    }
  }

  const medians = Object.entries(times).map(([name, sizes]) => [name, ...sizes.map(median)] as const);
  for (const [name, few, many] of medians) {
    console.log(
      `${name}: ${few.toFixed(0)} ms with 50, ${many.toFixed(0)} ms with 5,000 (${(many / few).toFixed(2)})`,
    );
  }
  for (const [name, few, many] of medians.slice(0, 3)) expect(many / few, name).toBeLessThanOrEqual(2);
});

test('indexing 5,000 matches that an earlier version stored', async ({ newPhone }) => {
  const page = await readyPhone(newPhone);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  // The only table worth going back to is the oldest, so every other must be passed first.
  const matches = range(5000).map((number) =>
    summaryOf(number, number === 0 ? { status: 'unfinished' } : {}),
  );
  await stock(page, matches, { indexed: false });
  await page.addInitScript(watchFor, [SHELF, CARRY_ON]);
  for (const start of ['first', 'second']) {
    const shelf = await timeToLoad(page, './', SHELF);
    const carryOn = await page.evaluate((selector) => window.drawn[selector], CARRY_ON);
    console.log(`The ${start} start: games at ${shelf.toFixed(0)} ms, Carry on at ${carryOn.toFixed(0)} ms`);
    await expect(page.locator(CARRY_ON)).toHaveCount(1);
  }
});
