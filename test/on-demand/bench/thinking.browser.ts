// Chromium slows only a page's own thread, so the script of the bots' worker is run on that.
import { readFileSync } from 'node:fs';
import { decode } from '@msgpack/msgpack';
import type { Puzzle } from '../../../src/session/bots/puzzle';
import { expect, test } from '../../e2e/support/phones';
import { builtScript } from '../../e2e/support/static-host';
import { percentile, reportAtMost } from './figures';
import { SLOWDOWN, slowDown } from './slow-phone';

const MOST = 1000;

/** Runs in the page. The first time includes fetching and compiling the game's bot. */
async function timeAnswers({ script, puzzles }: { script: string; puzzles: Puzzle[] }) {
  await import(script);
  const answers = [];
  for (const data of puzzles) {
    const began = performance.now();
    const move = await new Promise((resolve) => {
      window.postMessage = resolve;
      window.onmessage(new MessageEvent('message', { data }));
    });
    answers.push({ move, time: performance.now() - began });
  }
  return answers;
}

test('how long a hard bot thinks on a slow phone', async ({ newPhone }) => {
  test.setTimeout(900_000);
  const tables = decode(new Uint8Array(readFileSync('build/puzzles.msgpack'))) as {
    game: string;
    seats: number;
    puzzles: Puzzle[];
  }[];
  const script = builtScript('bot-worker');
  const page = await newPhone();
  for (const { game, seats, puzzles } of tables) {
    // Any page of the site will do. Each table has a new one, so that nothing is compiled yet.
    await page.goto('./broker/peerjs/id');
    const restore = await slowDown(page);
    const answers = await page.evaluate(timeAnswers, { script, puzzles });
    await restore();
    expect(answers.filter(({ move }) => !move)).toEqual([]);
    const times = answers.map(({ time }) => time);
    const what = `The longest of ${times.length} hard decisions in ${game} for ${seats}, slowed ${SLOWDOWN}×`;
    reportAtMost(what, percentile(times, 1), MOST, 'ms');
  }
});
