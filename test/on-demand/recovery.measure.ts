// Prints how long a table takes to get going again. It waits on the real clock, since time is what is measured.
import { loadavg } from 'node:os';
import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { kill, sleep, test } from '../e2e/support/mishaps';
import { expect } from '../e2e/support/phones';
import { playFirstCards } from '../e2e/support/play';
import { playIntoTrick, seatThree, status } from '../e2e/support/recovery';

const TABLES = 3;
/** Long enough to be shown as away. */
const NAP = 20_000;

async function timed(what: string, action: () => Promise<unknown>): Promise<void> {
  const began = performance.now();
  await action();
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`${what}: ${seconds} s (load average ${loadavg()[0]?.toFixed(1)})`);
}

/** Looks at every frame, since an assertion looks ever more seldom and would add up to a second. */
function shows(page: Page, line: string): Promise<unknown> {
  const isShown = (text: string) => document.querySelector('[data-testid="status"]')?.textContent === text;
  return page.waitForFunction(isShown, line, { timeout: 60_000 });
}

for (let table = 1; table <= TABLES; table++) {
  test(`rejoining and failing over in Hearts, table ${table}`, async ({ newPhone }) => {
    const { pages } = await seatThree(newPhone, 'Hearts');
    const [ada] = pages;
    const next = await playIntoTrick(pages);
    const [ask, waiting] = [await status(next).innerText(), await status(ada).innerText()];

    // A guest's status line asks for a card only while the host is heard.
    await timed('A guest reloads', async () => {
      await next.reload();
      await shows(next, ask);
    });
    await timed('The referee reloads', async () => {
      await ada.reload();
      await shows(ada, waiting);
      await shows(next, ask);
    });

    const wake = await sleep(next);
    await wait(NAP);
    await expect(status(ada)).toContainText('to reconnect');
    await timed('A guest wakes', async () => {
      await wake();
      await shows(ada, waiting);
      await shows(next, ask);
    });

    // The card is played while nobody referees, so the table takes it at the first moment that it can.
    const step = await next.getByTestId('match').getAttribute('data-step');
    await timed('The referee is killed, until the next card counts', async () => {
      await kill(ada);
      await playFirstCards(next);
      await next.waitForFunction(
        (before) => document.querySelector<HTMLElement>('[data-testid="match"]')?.dataset.step !== before,
        step,
        { timeout: 60_000 },
      );
    });
  });
}
