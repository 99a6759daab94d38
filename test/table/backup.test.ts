import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { checksumOf } from '../../src/engine/log/file';
import { listMatches, listTables } from '../../src/session/history';
import { loadIdentity } from '../../src/session/identity';
import { KEYS } from '../../src/session/records';
import { digestOf, makeBackup } from '../../src/session/transfer/backup';
import { adoptIdentity, exportIdentity } from '../../src/session/transfer/moving';
import { pack } from '../../src/session/transfer/packing';
import { backUp, deviceOf, edited, open, restore } from './support/files';
import { holdsBytes } from './support/traffic';
import { World } from './support/world';

const SEED = hash('test identity', 'Ben');
const MERGE = KEYS.merge('someone');
let world, ben, backup, finished;

// Ben has finished one match, and has a sealed bid and a private message in a second.
beforeAll(async () => {
  world = new World();
  const phones = await world.match('pure-skill', 3);
  ben = phones[1];
  await world.playOut();
  finished = ben.match.id;
  await world.start();
  await ben.table.say(ben.person, 'psst', phones[0].person);
  await ben.table.play(1, { type: 'bid', rank: 'Q' });
  await world.wait();
  await ben.store.write([
    [KEYS.identity, SEED],
    [MERGE, 'سارة'],
  ]);
  backup = await backUp(ben.device);
});

const mineIn = async ({ store }) =>
  (await listMatches(store)).matches.map(({ players }) =>
    players.filter(({ mine }) => mine).map(({ name }) => name),
  );

describe('a backup', () => {
  it('restores every match and club record, and nothing else', async () => {
    const device = await deviceOf(world, 'Zed');
    expect(await restore(device, backup)).toMatchObject({ filings: { added: 2 }, club: 1, whole: true });
    const kept = [...ben.store.records].filter(([key]) =>
      /^(match|entry|account|reel|club|index\/(ended|unfinished))\//.test(key),
    );
    expect(device.store.records).toEqual(new Map(kept));
    expect(device.store.records.has(KEYS.reel(finished))).toBe(true);
  });

  it('holds no seed, sealed move or chat', () => {
    const { club, matches } = JSON.parse(backup);
    const unpacked = [club, ...matches].map((packed) => gunzipSync(Buffer.from(packed, 'base64')));
    const [{ opening }] = ben.store.records.get(KEYS.notes(ben.match.id)).outbox;
    expect(holdsBytes(unpacked, Buffer.from('Ben'))).toBe(true);
    for (const secret of [SEED, opening, Buffer.from('psst')])
      expect(holdsBytes(unpacked, secret)).toBe(false);
  });

  it('adds nothing the second time, and overwrites nothing', async () => {
    const device = await deviceOf(world, 'Ben', ben.store);
    await device.store.write([[MERGE, 'another']]);
    const before = structuredClone(device.store.records);
    expect(await restore(device, backup)).toMatchObject({
      filings: { added: 0, present: 1, live: 1 },
      club: 0,
    });
    expect(device.store.records).toEqual(before);
  });

  it('gives back the records that a match has lost', async () => {
    const device = await deviceOf(world, 'Ben', ben.store);
    await device.store.remove([KEYS.entry(finished, 7), KEYS.account(finished)]);
    await restore(device, backup);
    expect(device.store.records).toEqual(ben.store.records);
  });

  it('marks its owner’s seats as mine only if it is mine', async () => {
    const [own, friend] = [await deviceOf(world, 'Zed'), await deviceOf(world, 'Cai')];
    await restore(own, backup);
    await restore(friend, backup, { own: false });
    expect([await mineIn(own), await mineIn(friend)]).toEqual([
      [['Ben'], ['Ben']],
      [['Cai'], ['Cai']],
    ]);
  });

  it('can be stopped between matches, and run again', async () => {
    const device = await deviceOf(world, 'Zed');
    const stop = new AbortController();
    const { signal } = stop;
    const { write } = device.store;
    device.store.write = async (records) => {
      await write(records);
      if (records.some(([key]) => key.startsWith('match/'))) stop.abort();
    };
    expect(await restore(device, backup, { signal })).toMatchObject({ filings: { added: 1 }, whole: false });
    expect(await restore(device, backup)).toMatchObject({ filings: { added: 1, present: 1 }, whole: true });
  });

  it('leaves out a match that can’t be read, and says so', async () => {
    const device = await deviceOf(world, 'Ben', ben.store);
    await device.store.write([[KEYS.summary(finished), 'junk']]);
    let file = '';
    const { matches, skipped } = await makeBackup(
      device,
      (piece) => (file += piece),
      () => undefined,
    );
    expect([matches, skipped, (await open(device, file)).backup.matches]).toEqual([1, 1, 1]);
  });

  it('opens when it is empty, and when it is longer than one reading', async () => {
    const device = await deviceOf(world, 'Zed');
    expect(await restore(device, await backUp(device))).toMatchObject({ club: 0, whole: true });
    const spaced = Buffer.from(backup.replaceAll('\n', ' '.repeat(120_001)), 'utf16le');
    expect(await restore(device, spaced)).toMatchObject({ filings: { added: 2 }, whole: true });
  });

  it.each([
    ['club', async () => ({ club: await pack([[KEYS.identity, SEED]]) })],
    ['matches.1', async ({ matches }) => ({ matches: [matches[0], await pack({ summary: 5 })] })],
  ])('is refused with a forged %s, though its checksum is right', async (field, forge) => {
    const file = { ...JSON.parse(backup), ...(await forge(JSON.parse(backup))) };
    file.checksum = checksumOf({ ...file, matches: file.matches.map(digestOf) });
    expect((await open(ben.device, JSON.stringify(file))).refusal).toEqual({ code: 'damaged', field });
  });

  it('is refused with a match taken out', async () => {
    const { refusal } = await open(
      ben.device,
      edited(backup, ({ matches }) => matches.pop()),
    );
    expect(refusal).toEqual({ code: 'badChecksum' });
  });
});

describe('an identity', () => {
  const carried = async (device) => (await open(device, await exportIdentity(ben.store, 'Ben'))).identity;

  it('replaces a key only when it is adopted, and then claims its seats', async () => {
    const device = await deviceOf(world, 'Cai');
    await restore(device, backup, { own: false });
    const { key } = await loadIdentity(device.store);
    const identity = await carried(device);
    expect((await loadIdentity(device.store)).key).toBe(key);
    expect(await adoptIdentity(device.store, identity)).toBe(true);
    expect((await loadIdentity(device.store)).key).toBe(ben.state.me);
    expect(await mineIn(device)).toEqual([
      ['Ben', 'Cai'],
      ['Ben', 'Cai'],
    ]);
  });

  it('waits for the matches under way, and then closes the old key’s tables', async () => {
    const [ann] = world.phones;
    const playing = await deviceOf(world, 'Ann', ann.store);
    const identity = await carried(playing);
    expect(await adoptIdentity(playing.store, identity)).toBe(false);
    expect(playing.store.records).toEqual(ann.store.records);

    await world.playOut();
    const { store } = await deviceOf(world, 'Ann', ann.store);
    expect(await store.keys('letter/')).not.toEqual([]);
    expect(await adoptIdentity(store, identity)).toBe(true);
    expect([await listTables(store), await store.keys('letter/')]).toEqual([[], []]);
    expect((await listMatches(store)).matches).toHaveLength(2);
  });
});
