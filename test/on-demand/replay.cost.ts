// Plays the matches whose reels are the largest, and prints what making each reel costs.
// It leaves their records in build/, where replay.measure.ts finds them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { expect, test } from 'vitest';
import { KEYS } from '../../src/session/records';
import { keepReel } from '../../src/session/reels';
import { wrap } from '../../src/store/envelope';
import { World } from '../table/support/world';

const ENTRIES = 10_000;
const SENTENCE = 'The lantern swings, and the shadows lean in to listen. ';

async function tell(world: World) {
  const [{ table, match }] = world.phones;
  const seat = match.seats.findIndex(({ mine }) => mine);
  for (let entry = 0; entry < ENTRIES; entry++) {
    await table.play(seat, { type: 'narrate', text: `${entry}. ${SENTENCE.repeat(1 + (entry % 7)).trim()}` });
  }
  await table.play(seat, { type: 'end', winner: null });
}

test.each([
  { game: 'mau-mau', bots: 27 },
  { game: 'viruses', bots: 19 },
  { game: 'diplomacy', bots: 0, options: { endYear: '1915' } },
  { game: 'role-playing', bots: 0, script: tell },
])('the reel of $game', async ({ game, bots, options, script }) => {
  const world = new World();
  const [phone] = await world.lobby(game, 1, { options });
  for (let bot = 0; bot < bots; bot++) await phone.table.edit({ type: 'addBot' });
  await world.start();
  await script?.(world);
  await world.playOut();
  const { id, seats } = phone.match;

  const before = process.cpuUsage();
  const reel = await keepReel(phone.device, id);
  const { user, system } = process.cpuUsage(before);
  expect(reel).toBeDefined();
  const [size, time] = [reel.length, user + system].map((amount) => Math.round(amount / 1000));
  console.log(`${game}, ${seats.length} seats: ${size} kB, made in ${time} ms of processor time`);

  const records = [KEYS.summary(id), KEYS.reel(id)].map((key) => [key, wrap(phone.store.records.get(key))]);
  mkdirSync('build/reels', { recursive: true });
  writeFileSync(`build/reels/${game}`, encode({ id, records }, { ignoreUndefined: true }));
});
