// Prints what a move costs a table of three real sessions as its campaign grows, and what opening it then costs.
// It leaves the host's records in build/, where campaign.measure.ts finds them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { expect, test } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { nextNote } from '../../src/games/role-playing/legal';
import { viewOf } from '../table/support/checks';
import { World } from '../table/support/world';

const ENTRIES = Number(process.env.PARLOUR_ENTRIES ?? 10_000);
const SENTENCE = 'The lantern swings, and the shadows lean in to listen. ';

/** In every twenty entries, one open roll and two whispers. */
function moveOf(entry, view) {
  const text = `${entry}. ${SENTENCE.repeat(1 + (entry % 7)).trim()}`;
  if (entry % 20 === 19)
    return { type: 'roll', dice: { count: 3, sides: 6, bonus: 2, rolls: 1 }, purpose: '' };
  if (entry % 10 === 5)
    return { type: 'whisper', note: { id: nextNote(view), to: [(view.viewer + 1) % 3], text } };
  return { type: view.viewer === view.master ? 'narrate' : 'say', text };
}

/** In milliseconds. Unlike the time on the clock, it leaves out whatever else the machine is doing. */
async function processorTime(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

test('the cost of a move as a campaign grows', async () => {
  const world = new World();
  const phones = await world.match('role-playing', 3);
  const stretch = ENTRIES / 10;
  for (let from = 0; from < ENTRIES; from += stretch) {
    const time = await processorTime(async () => {
      for (let entry = from; entry < from + stretch; entry++) {
        const view = viewOf(phones[entry % 3]);
        await phones[entry % 3].table.play(view.viewer, moveOf(entry, view));
        await world.until(() => phones.every((phone) => viewOf(phone).story.length > entry));
      }
    });
    console.log(`Entries ${from + 1} to ${from + stretch}: ${(time / stretch).toFixed(2)} ms a move`);
  }
  console.log(`Opening it on one device: ${Math.round(await processorTime(() => phones[1].reload()))} ms`);
  expect(viewOf(phones[1]).story).toHaveLength(ENTRIES);

  const records = [...phones[0].store.records, ['identity', hash('test identity', phones[0].name)]];
  mkdirSync('build', { recursive: true });
  writeFileSync('build/campaign.msgpack', encode(records, { ignoreUndefined: true }));
});
