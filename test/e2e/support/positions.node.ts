// Plays every game some way, and leaves in build/ what each kind of device has stored by then.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { test } from 'vitest';
import { hash } from '../../../src/crypto/hash';
import { limitsFor } from '../../../src/engine/roles';
import { shelf } from '../../../src/games/shelf';
import { wrap } from '../../../src/store/envelope';
import { stackDeck } from '../../table/support/cheats';
import { shiftVersion } from '../../table/support/files';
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

function storedOn({ store, name, state }) {
  const records = [...store.records, ['identity', hash('test identity', name)]];
  return { code: state.code, records: records.map(([key, value]) => [key, wrap(value)]) };
}

function save(game: string, positions: Record<string, unknown>) {
  mkdirSync('build/positions', { recursive: true });
  for (const [name, position] of Object.entries(positions))
    writeFileSync(`build/positions/${game}.${name}`, encode(position, { ignoreUndefined: true }));
}

/** `seat` is the host's. Gives positions by seat: with a table screen, also that of the phone beside it. */
async function reach(about, seed: number, seat: string) {
  const watching = seat !== 'player';
  const world = new World(seed);
  const host = await world.phone('Ada').host(about.id, { online: watching });
  const phone = watching ? await world.join({}, world.phone('Ben')) : host;
  if (seat === 'watcher') await host.table.edit({ type: 'seat', person: host.person, seated: false });
  if (seat === 'screen') await host.table.edit({ type: 'screen', on: true });
  // Four seats show more of a board than the two that many games allow.
  for (let taken = 1; taken < Math.min(4, limitsFor(about, 'player').most); taken++)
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
  if (phone.match.queue.length === 0) return undefined;
  return { [seat]: storedOn(host), ...(seat === 'screen' && { hand: storedOn(phone) }) };
}

test.each(shelf)('$id is played part of the way', async (about) => {
  for (const seat of ['player', 'watcher', 'screen']) {
    let positions;
    // A seed makes the table's code, and phones that are open at once must each find their own screen.
    const offset = seat === 'screen' ? SEEDS.length * (shelf.indexOf(about) + 1) : 0;
    for (const seed of SEEDS) positions ??= await reach(about, seed + offset, seat);
    if (!positions) throw new Error(`No match of ${about.id} got that far: give it fewer MOVES`);
    save(about.id, positions);
  }
});

// Their seeds, and so their codes, are past those of the tables above.
test('a guest catches the host stacking the deck', async () => {
  const world = new World(1001);
  const [host, guest] = await world.lobby('hearts', 2);
  stackDeck(host);
  await world.start();
  await world.play(() => guest.match.phase === 'halted');
  await world.wait();
  save('hearts', { cheated: storedOn(guest) });
});

test('a match is begun under other rules', async () => {
  const world = new World(1002);
  shiftVersion(world, 'hearts', 1);
  const [host] = await world.match('hearts', 1);
  save('hearts', { outdated: storedOn(host) });
});

test('a host plays a card while cut off, and the others elect a new one', async () => {
  const world = new World(1003);
  const [deposed, heir] = await world.match('hearts', 4);
  await world.play(() => deposed.match.step > 8 && deposed.match.queue.length > 0);
  await world.wait();
  world.network.zones.set(deposed.name, 1);
  const { seat, move } = world.nextMove(deposed);
  await deposed.table.play(seat, move);
  await world.until(() => heir.state.hosting);
  await world.wait(5000);
  save('hearts', { deposed: storedOn(deposed), heir: storedOn(heir) });
});
