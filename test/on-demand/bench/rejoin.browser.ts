// A slow phone comes back to the last trick of the match that rejoin.node.ts played, and audits its file.
import { readFileSync } from 'node:fs';
import { decode } from '@msgpack/msgpack';
import type { Page } from '@playwright/test';
import { bundle } from '../../e2e/support/bench';
import { expect, test, type NewPhone } from '../../e2e/support/phones';
import { builtScript } from '../../e2e/support/static-host';
import { readyPhone, savedOffline } from '../../e2e/support/table';
import { storeRecords, type Records } from '../records';
import { amount, percentile, report, reportAtMost } from './figures';
import { SLOWDOWN, slowDown, traced } from './slow-phone';

const RUNS = Number(process.env.PARLOUR_RUNS ?? 3);
const MOST = 1000;

declare global {
  var shownAt: Promise<number>;
}

/** Runs in the page. Notes when the frame is drawn in which an element first has this text. */
function watchFor([selector, pattern]: string[]) {
  globalThis.shownAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!new RegExp(pattern).test(document.querySelector(selector)?.textContent ?? '')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true, characterData: true });
  });
}

async function installed(newPhone: NewPhone): Promise<Page> {
  const page = await readyPhone(newPhone);
  await savedOffline(page);
  return page;
}

/** The median of a few runs. Each gives its time, and has the phone slowed for no longer than it must. */
async function medianOf(run: () => Promise<number>): Promise<number> {
  const times = [];
  while (times.length < RUNS) times.push(await run());
  return percentile(times, 0.5);
}

async function timeSlowed(page: Page, name: string, begin: () => Promise<number>): Promise<number> {
  const restore = await slowDown(page);
  const time = await traced(page, name, async () => {
    const began = await begin();
    return (await page.evaluate(() => shownAt)) - began;
  });
  await restore();
  return time;
}

test('rejoining a whole match of Hearts', async ({ newPhone }) => {
  test.setTimeout(600_000);
  const table = decode(new Uint8Array(readFileSync('build/hearts.msgpack'))) as {
    code: string;
    entries: number;
    host: Records;
    guest: Records;
  };
  const [host, guest] = [await installed(newPhone), await installed(newPhone)];
  await storeRecords(host, table.host);
  await host.goto(`./#/table/${table.code}`);
  await host.getByTestId('board').waitFor();

  const rejoin = (name: string, records: Records) => async () => {
    await guest.goto('about:blank');
    await guest.goto('./');
    await storeRecords(guest, records);
    await guest.getByRole('article').first().waitFor();
    // A guest's status line asks for a card only while the host is heard.
    await guest.evaluate(watchFor, ['[data-question] [data-testid="status"]', '^(Lead|Follow|You have no)']);
    return timeSlowed(guest, name, () =>
      guest.evaluate((code) => {
        location.hash = `#/table/${code}`;
        return performance.now();
      }, table.code),
    );
  };
  const what = `Rejoining Hearts at entry ${table.entries}, slowed ${SLOWDOWN}×`;
  reportAtMost(`${what}, with the log stored`, await medianOf(rejoin('rejoin', table.guest)), MOST, 'ms');
  const bare = table.guest.filter(([key]) => /^(identity|table\/)/.test(key));
  reportAtMost(`${what}, fetching and checking all of it`, await medianOf(rejoin('fetch', bare)), MOST, 'ms');
});

test('auditing a whole match of Hearts', async ({ newPhone }) => {
  const [page, script] = [await newPhone(), await bundle('test/on-demand/bench/auditor.ts')];
  const file = readFileSync('build/hearts.json', 'utf8');
  const audit = (name: string, worker?: string) => async () => {
    // Any page of the site will do. Each run has a new one, so that nothing is compiled yet.
    await page.goto('./broker/peerjs/id');
    await page.evaluate(script);
    const restore = await slowDown(page);
    const { status, time } = await traced(page, name, () =>
      page.evaluate(({ file, worker }) => timeAudit(file, worker), { file, worker }),
    );
    await restore();
    expect(status).toBe('verified');
    return time;
  };
  const what = `Auditing its file, slowed ${SLOWDOWN}×`;
  reportAtMost(`${what}, on one thread`, await medianOf(audit('audit')), MOST, 'ms');
  const helped = await medianOf(audit('audit-with-worker', builtScript('signature-worker')));
  reportAtMost(`${what}, with the app’s worker, which is not slowed`, helped, MOST, 'ms');
});

test('importing a whole match of Hearts', async ({ newPhone }) => {
  test.setTimeout(600_000);
  const page = await installed(newPhone);
  const time = await medianOf(async () => {
    await page.goto('./#/backup');
    await storeRecords(page, []);
    const picker = page.locator('input[type="file"]');
    await picker.waitFor({ state: 'attached' });
    await page.evaluate(watchFor, ['dialog[open]', 'Fair deal verified']);
    const chosen = await page.evaluateHandle(() => {
      const noted = { at: 0 };
      addEventListener('change', () => (noted.at = performance.now()), { capture: true });
      return noted;
    });
    const taken = await timeSlowed(page, 'import', async () => {
      await picker.setInputFiles('build/hearts.json');
      return chosen.evaluate(({ at }) => at);
    });
    await expect(page.getByRole('dialog')).toContainText('Hearts');
    return taken;
  });
  report({ what: 'Importing it, which also records its replay and stores it', value: amount(time, 'ms') });
});
