// Opens in a browser the reels that replay.cost.ts leaves in build/, and scrubs through each.
import { readdirSync, readFileSync } from 'node:fs';
import { decode } from '@msgpack/msgpack';
import { expect, test } from '../e2e/support/phones';
import { putRecords } from '../e2e/support/records';

const JUMPS = 30;

/** Runs in the page. Jumps back and forth over the whole match, and lets each jump be drawn. */
async function scrub(slider: HTMLInputElement, jumps: number) {
  for (let jump = 1; jump <= jumps; jump++) {
    slider.value = String(Math.round(((jump * 0.618) % 1) * Number(slider.max)));
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
}

test('opening and scrubbing the largest replays', async ({ newPhone }) => {
  for (const game of readdirSync('build/reels')) {
    const stored = decode(new Uint8Array(readFileSync(`build/reels/${game}`)));
    const { id, records } = stored as { id: string; records: [string, unknown][] };
    const page = await newPhone();
    await page.goto('./');
    await putRecords(page, records);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busy = async () =>
      1000 *
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
        .value;

    await page.goto(`./#/replay/${id}`);
    await page.getByTestId('board').waitFor();
    const opened = await busy();
    // The first is all cards up, or else a watcher's.
    await page.getByLabel('Point of view').selectOption({ index: 0 });
    const slider = page.getByRole('slider', { name: 'Position in the match' });
    const start = await busy();
    await slider.evaluate(scrub, JUMPS);
    const each = Math.round(((await busy()) - start) / JUMPS);
    const steps = await slider.getAttribute('max');
    console.log(`${game}, ${steps} steps: opens in ${Math.round(opened)} ms, ${each} ms a jump`);
    await expect(page.getByTestId('board')).toBeVisible();
    await page.close();
  }
});
