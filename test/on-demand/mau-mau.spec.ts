// A full table of real browsers, which takes about 2 GB. PARLOUR_SEATS makes it smaller.
import type { Page } from '@playwright/test';
import { takeMauMauTurn } from '../e2e/support/mau-mau';
import { expect, test } from '../e2e/support/phones';
import { hand, playToResult } from '../e2e/support/play';
import { button, host, join, readyPhone } from '../e2e/support/table';

const SEATS = Number(process.env.PARLOUR_SEATS ?? 28);

test(`${SEATS} phones play Mau-Mau and verify one result`, async ({ newPhone }) => {
  test.setTimeout(SEATS * 60_000);
  const first = await readyPhone(newPhone);
  const code = await host(first, 'Mau-Mau', 'Player 1');
  const pages: [Page, ...Page[]] = [first];
  while (pages.length < SEATS) {
    const page = await readyPhone(newPhone);
    await join(page, code, `Player ${pages.push(page)}`);
  }
  await button(first, /^Start/).tap();
  for (const page of pages) {
    // The deal waits for every phone, as does each phone between its turns, and all share one processor.
    page.setDefaultTimeout(SEATS * 20_000);
    await hand(page).first().waitFor();
  }

  const { headline, standings } = await playToResult(pages, takeMauMauTurn);
  expect(standings).toHaveLength(SEATS);
  expect(standings[0]).toBe(headline.replace('wins', '0'));
});
