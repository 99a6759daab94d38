// Plays every game some way, and leaves in build/ what a player's phone and a watcher's have stored by then.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { test } from 'vitest';
import { hash } from '../../../src/crypto/hash';
import { limitsFor } from '../../../src/engine/roles';
import { shelf } from '../../../src/games/shelf';
import { wrap } from '../../../src/store/envelope';
import { World } from '../../table/support/world';

/** The moves that the player has made, where the usual number would end the match or leave the board bare. */
const MOVES = {
  'abstract-crescent': 2,
  bacon: 1,
  'double-crash': 3,
  ghost: 1,
  lantern: 2,
  limerick: 0,
  'role-playing': 1,
  'tromino-go': 10,
  'single-capture-go': 4,
  unassociation: 1,
};
const USUAL_MOVES = 5;
const SEEDS = [1, 2, 3, 4, 5, 6];

async function reach(about, seed: number, watching: boolean) {
  const world = new World(seed);
  const host = await world.phone('Ada').host(about.id, { online: watching });
  const phone = watching ? await world.join({}, world.phone('Ben')) : host;
  if (watching) await host.table.edit({ type: 'seat', person: host.person, seated: false });
  // Four seats show more of a board than the two that many games allow.
  for (let seat = 1; seat < Math.min(4, limitsFor(about, 'player').most); seat++)
    await host.table.edit({ type: 'addBot' });
  await world.start();
  const ready = () => phone.match.phase !== 'playing' || phone.match.queue.length > 0;
  for (let made = 0; ; made++) {
    if (!(await world.time.runUntil(ready, 60_000)) || phone.match.phase !== 'playing') return undefined;
    if (made === (MOVES[about.id] ?? USUAL_MOVES)) break;
    const { seat, move } = world.nextMove(phone);
    await phone.table.play(seat, move);
    await world.wait();
  }
  await world.wait();
  const records = [...host.store.records, ['identity', hash('test identity', host.name)]];
  const stored = records.map(([key, value]) => [key, wrap(value)]);
  return phone.match.queue.length > 0 ? { code: host.state.code, records: stored } : undefined;
}

test.each(shelf)('$id is played part of the way', async (about) => {
  mkdirSync('build/positions', { recursive: true });
  for (const seat of ['player', 'watcher']) {
    let position;
    for (const seed of SEEDS) position ??= await reach(about, seed, seat === 'watcher');
    if (!position) throw new Error(`No match of ${about.id} got that far: give it fewer MOVES`);
    writeFileSync(`build/positions/${about.id}.${seat}`, encode(position, { ignoreUndefined: true }));
  }
});
