import { beforeAll, describe, expect, it } from 'vitest';
import { exportMatch } from '../../src/session/export';
import { loadAccount, loadSummary } from '../../src/session/history';
import { KEYS } from '../../src/session/records';
import { openReel } from '../../src/session/reels';
import { playCards, SHORT } from './support/checks';
import { deviceOf, forged, open, shiftVersion } from './support/files';
import { MemoryStore } from './support/store';
import { World } from './support/world';

const fileOf = ({ store, match, device }) => exportMatch(store, match.id, device.loadKit);

describe('importing a match', () => {
  let world, guest, id, early, finished, midway, stored;

  beforeAll(async () => {
    world = new World();
    [, guest] = await world.match('pure-skill', 3);
    id = guest.match.id;
    await world.play(() => guest.match.entries > 20);
    await world.wait();
    early = await fileOf(guest);
    midway = new MemoryStore(structuredClone(guest.store.records));
    await world.playOut();
    finished = await fileOf(guest);
    stored = await loadSummary(guest.store, id);
  });

  const asStranger = () => ({
    ...stored,
    table: '',
    updatedAt: expect.any(Number),
    players: stored.players.map((player) => ({ ...player, mine: false })),
  });

  it('gives a stranger the summary, account and replay that the players have, once', async () => {
    const device = await deviceOf(world, 'Zed');
    expect((await open(device, finished)).match).toMatchObject({ filing: 'added', replayed: true });
    expect(await loadSummary(device.store, id)).toEqual(asStranger());
    expect(stored).toMatchObject({ verdict: { status: 'verified' }, rewards: expect.any(Object) });
    expect(await loadAccount(device.store, id)).toEqual(await loadAccount(guest.store, id));
    expect(await exportMatch(device.store, id)).toBe(finished);

    const before = structuredClone(device.store.records);
    expect((await open(device, finished)).match.filing).toBe('present');
    expect((await open(device, early)).match.filing).toBe('longer');
    expect(device.store.records).toEqual(before);
  });

  it('marks as mine the seats that this key played', async () => {
    const { match } = await open(await deviceOf(world, 'Cai'), finished);
    expect(match.summary.players.map(({ mine }) => mine)).toEqual([false, false, true]);
  });

  it('leaves a live copy alone, and completes one whose table has gone', async () => {
    const device = await deviceOf(world, 'Ben', midway);
    expect((await open(device, finished)).match.filing).toBe('live');
    expect(device.store.records).toEqual(midway.records);
    await device.store.remove([KEYS.table(stored.table)]);
    expect((await open(device, finished)).match.filing).toBe('completed');
    expect(await loadSummary(device.store, id)).toEqual({ ...stored, updatedAt: expect.any(Number) });
    expect(await exportMatch(device.store, id)).toBe(finished);
  });

  it.each([
    [
      'has another ending',
      (records) =>
        records.set(
          KEYS.entry(id, records.get(KEYS.summary(id)).entries - 1),
          records.get(KEYS.entry(id, 1)),
        ),
    ],
    ['failed its audit', (records) => (records.get(KEYS.summary(id)).verdict.status = 'broken')],
    ['can’t be read', (records) => records.set(KEYS.summary(id), null)],
  ])('keeps a copy that %s', async (_, spoil) => {
    const device = await deviceOf(world, 'Zed');
    await open(device, early);
    spoil(device.store.records);
    const before = structuredClone(device.store.records);
    expect((await open(device, finished)).match.filing).toBe('different');
    expect(device.store.records).toEqual(before);
  });

  it('takes no rewards or replay from the file while it has the rules', async () => {
    const device = await deviceOf(world, 'Zed');
    await open(
      device,
      forged(finished, (file) =>
        Object.assign(file, { summary: { rewards: { money: [999] } }, reel: 'AAAA' }),
      ),
    );
    expect(await exportMatch(device.store, id)).toBe(finished);
  });

  it('opens whole after the rules have moved on', async () => {
    const later = new World();
    shiftVersion(later, 'pure-skill', 1);
    const device = await deviceOf(later, 'Zed');
    expect((await open(device, finished)).match).toMatchObject({ filing: 'added', replayed: false });
    const verdict = { status: 'incomplete', hands: 0, remarks: [] };
    expect(await loadSummary(device.store, id)).toEqual({ ...asStranger(), verdict });
    expect((await openReel(device, id)).stills.at(-1).scores).toEqual(stored.scores);
    expect(await exportMatch(device.store, id)).toBe(finished);
  });

  it('refuses a match by rules that are newer than its own', async () => {
    const earlier = new World();
    shiftVersion(earlier, 'pure-skill', -1);
    const device = await deviceOf(earlier, 'Zed');
    expect((await open(device, finished)).refusal).toEqual({ code: 'newerRules' });
    expect(device.store.records.size).toBe(0);
  });
});

describe('a dealt hand in play', () => {
  it('can be imported by someone who then comes to watch it', async () => {
    const world = new World();
    const [host] = await world.match('hearts', 2, SHORT);
    await playCards(world, 6);
    const watcher = world.phone();
    const { match } = await open(await watcher.boot(), await fileOf(host));
    expect(match.summary).toMatchObject({ status: 'unfinished', verdict: { status: 'incomplete' } });
    await world.join({ watch: true }, watcher);
    await world.playOut();
    expect(await loadSummary(watcher.store, host.match.id)).toMatchObject({
      status: 'finished',
      table: host.state.code,
    });
  });

  it('is in the account of a match that was ended early, unless it was never opened', async () => {
    const world = new World();
    const [host] = await world.match('hearts', 2, SHORT);
    const { id } = host.match;
    await playCards(world, 6);
    await host.table.toLobby();
    await world.wait();
    const device = await deviceOf(world, 'Zed');
    const { match } = await open(device, await exportMatch(host.store, id));
    expect(match.summary).toMatchObject({ status: 'abandoned', verdict: { status: 'verified' } });
    expect(await loadAccount(device.store, id)).toEqual(await loadAccount(host.store, id));

    host.store.records.get(KEYS.summary(id)).verdict.status = 'incomplete';
    expect(JSON.parse(await exportMatch(host.store, id))).not.toHaveProperty('account');
  });
});
