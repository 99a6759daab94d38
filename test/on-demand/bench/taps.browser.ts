// Three slow phones and a bot play Hearts. Before each card, a bare message takes the way that the card will.
import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expect, test, type NewPhone } from '../../e2e/support/phones';
import { host, join, openApp, start } from '../../e2e/support/table';
import { connectRelay, sendBare } from './bare-relay';
import { amount, percentile, report, reportAtMost } from './figures';
import { SLOWDOWN, slowDown, taskTimes, traced } from './slow-phone';
import { startStopwatch } from './stopwatch';

/** A hand has 39 cards from the phones, so this takes in the audit of one, the next deal, and its pass. */
const CARDS = Number(process.env.PARLOUR_CARDS ?? 60);
/** Long enough for a message to arrive, and for a card to have moved. */
const REST = 250;

interface Card {
  from: Page;
  bareAt: number;
  /** The step on screen when it was played, and the number of its confirming tap. */
  step: number;
  tap: number;
}

/** Runs in the page. Gives what this phone is asked, and where a finger would go next. */
function look() {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const { step, question } = find('[data-testid="match"]').dataset;
  const [dismiss, confirm] = [
    find('[data-testid="dismiss"]'),
    find('[data-testid="confirm"][aria-disabled="false"]'),
  ];
  const card = find('button[data-card][aria-disabled="false"][aria-pressed="false"]');
  const box = (dismiss ?? (question && (confirm ?? card)))?.getBoundingClientRect?.();
  if (!box) return undefined;
  const kind = dismiss ? 'dismiss' : confirm ? 'confirm' : 'card';
  // The next card of a fan covers all but the left edge.
  const x = box.left + (kind === 'card' ? 10 : box.width / 2);
  const passing = /pass/.test(question);
  return { kind, x, y: box.top + 24, step: Number(step), passing, tap: stopwatch.taps.length };
}

/** It looks at a page only between moves, since Playwright's own checks would be much of a slow phone's work. */
async function play(pages: Page[]): Promise<Card[]> {
  const cards: Card[] = [];
  for (let turn = 0, bareAt = 0; cards.length < CARDS; turn++) {
    const from = pages[turn % pages.length];
    for (let next; (next = await from.evaluate(look));) {
      const { kind, x, y, step, tap, passing } = next;
      const isCard = kind === 'confirm' && !passing;
      if (isCard) {
        bareAt = await sendBare(from);
        await wait(REST);
      }
      await from.touchscreen.tap(x, y);
      if (isCard) cards.push({ from, bareAt, step, tap });
      await wait(REST);
      if (kind === 'confirm') break;
    }
    await wait(REST / 10);
  }
  return cards;
}

/** Seats three phones and a bot, with animations on. */
async function sitDown(newPhone: NewPhone): Promise<Page[]> {
  const pages = [await newPhone(), await newPhone(), await newPhone()];
  for (const page of pages) await openApp(page, 'Fast');
  const code = await host(pages[0], 'Hearts', 'Ada');
  await join(pages[1], code, 'Ben');
  await join(pages[2], code, 'Cleo');
  await start(pages[0]);
  for (const page of pages) {
    await page.getByTestId('board').waitFor();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await page.evaluate(startStopwatch);
  }
  await connectRelay(pages);
  return pages;
}

test('how soon a tap shows', async ({ newPhone }) => {
  test.setTimeout(600_000);
  const pages = await sitDown(newPhone);
  const restorers = await Promise.all(pages.map(slowDown));
  const cards = await traced(pages[0], 'taps', () => play(pages));
  await Promise.all(restorers.map((restore) => restore()));
  const last = cards.at(-1).step;
  for (const page of pages) await page.waitForFunction((step) => stopwatch.steps.at(-1).step > step, last);

  const notes = await Promise.all(
    pages.map((page) => page.evaluate(() => ({ ...stopwatch, now: 0, drawn: 0, arrivals: relay.arrivals }))),
  );
  const timesOf = ({ from, bareAt, step, tap }: Card) => {
    const own = notes[pages.indexOf(from)];
    const others = notes.filter((other) => other !== own);
    const bare = Math.max(...others.map(({ arrivals }) => arrivals.find((at) => at > bareAt))) - bareAt;
    const drawn = Math.max(...others.map(({ steps }) => steps.find((shown) => shown.step > step).drawnAt));
    return { bare, real: drawn - own.taps[tap].at };
  };
  // Only a guest's card takes two hops.
  const times = cards.filter(({ from }) => from !== pages[0]).map(timesOf);
  expect(times.every(({ bare, real }) => bare > 0 && real > 0)).toBe(true);

  const slowed = `slowed ${SLOWDOWN}×`;
  const taps = notes.flatMap((note) => note.taps);
  const late = taps.filter(({ shown }) => !shown).length;
  report({
    what: `Taps that show in the next frame, ${slowed}`,
    value: `${taps.length - late} of ${taps.length}`,
    target: 'all',
    met: late === 0,
  });
  const own = percentile(
    taps.map(({ at, drawnAt }) => drawnAt - at),
    0.95,
  );
  report({ what: 'From a tap until that frame is drawn, 95th percentile', value: amount(own, 'ms') });
  const [bare, real] = ['bare', 'real'].map((kind) =>
    percentile(
      times.map((time) => time[kind]),
      0.95,
    ),
  );
  report({ what: `A bare two-hop relay, 95th percentile of ${times.length}`, value: amount(bare, 'ms') });
  report({ what: 'A guest’s card on every other screen, likewise', value: amount(real, 'ms') });
  reportAtMost('The card is behind the bare relay by', real - bare, 50, 'ms');
  const long = notes.flatMap(({ longTasks }) => longTasks);
  const longest = long.length > 0 ? `, the longest ${amount(Math.max(...long), 'ms')}` : '';
  report({
    what: 'Main-thread tasks over 50 ms, on all three phones',
    value: `${long.length}${longest}`,
    target: 'none',
    met: long.length === 0,
  });
});

// Slowed pages wait for one another's cores, which a phone does not. This figure leaves that waiting out.
test('how much processor time each task takes', async ({ newPhone }) => {
  test.setTimeout(600_000);
  const pages = await sitDown(newPhone);
  const times = (await taskTimes(pages[0], () => play(pages))).map((time) => time * SLOWDOWN);
  const long = times.filter((time) => time > 50);
  report({
    what: `Tasks over 50 ms, taking ${SLOWDOWN}× their processor time at full speed`,
    value: `${long.length}, the longest of all ${amount(percentile(times, 1), 'ms')}`,
  });
});
