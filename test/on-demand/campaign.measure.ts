// Opens in a browser the long campaign that campaign.cost.ts leaves in build/, then scrolls it and writes in it.
import { readFileSync } from 'node:fs';
import { decode } from '@msgpack/msgpack';
import { expect, test } from '../e2e/support/phones';
import { readyPhone } from '../e2e/support/table';
import { storeRecords, type Records } from './records';

const FRAMES = 300;

/** Runs in the page. Scrolls up, and gives the most entries drawn and the furthest that the text slipped. */
async function scroll(story: HTMLElement, frames: number) {
  const STEP = 120;
  let [drawn, slip] = [0, 0];
  for (let frame = 0; frame < frames; frame++) {
    const entries = [...story.querySelectorAll('[data-entry]')];
    const read = entries.find(
      (entry) => entry.getBoundingClientRect().top > story.getBoundingClientRect().top,
    );
    const before = read.getBoundingClientRect().top;
    story.scrollTop -= STEP;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    slip = Math.max(slip, Math.abs(read.getBoundingClientRect().top - before - STEP));
    drawn = Math.max(drawn, entries.length);
  }
  return { drawn, slip };
}

test('opening and scrolling a long campaign', async ({ newPhone }) => {
  const records = decode(new Uint8Array(readFileSync('build/campaign.msgpack'))) as Records;
  const page = await readyPhone(newPhone);
  await storeRecords(page, records);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    1000 *
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const story = page.getByRole('region', { name: 'The story' });

  const start = await busy();
  await page
    .getByRole('link', { name: /Role Playing/ })
    .first()
    .tap();
  await story.locator('[data-entry]').first().waitFor({ timeout: 120_000 });
  const opened = await busy();
  console.log(`Opening: ${Math.round(opened - start)} ms of the page’s processor time`);
  await expect(story.locator('[data-entry]').last()).toBeInViewport();

  const { drawn, slip } = await story.evaluate(scroll, FRAMES);
  const each = ((await busy()) - opened) / FRAMES;
  console.log(
    `Scrolling: ${each.toFixed(1)} ms a frame, at most ${drawn} entries drawn, ${slip.toFixed(1)} px of slip`,
  );

  await page.getByRole('button', { name: 'Journal' }).tap();
  await page.getByRole('button', { name: 'Go to the beginning' }).tap();
  await expect(story.locator('[data-entry="0"]')).toBeInViewport();
  await page.getByLabel('What happens?').fill('And on it goes.');
  await page.getByTestId('confirm').tap();
  await expect(story.getByText('And on it goes.')).toBeInViewport();
});
