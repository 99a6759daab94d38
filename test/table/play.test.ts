import { describe, expect, it } from 'vitest';
import { listMatches } from '../../src/session/history';
import { expectOneVerifiedResult, SHORT, viewOf } from './support/checks';
import { World } from './support/world';

describe('a match', () => {
  it.each([
    ['hearts', 4, { options: { target: 30 } }],
    ['hearts', 2, SHORT],
    ['pure-skill', 3, {}],
    ['pure-skill', 1, {}],
  ])('of %s on %i devices ends alike on all of them', async (game, devices, settings) => {
    const world = new World();
    const phones = await world.match(game, devices, settings);
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });

  it('mixes a shared phone, a remote friend, a bot and a watcher', async () => {
    const world = new World();
    const [, shared] = await world.lobby('hearts', 2, SHORT);
    await shared.table.edit({ type: 'addPlayer', name: 'Bo' });
    const watcher = await world.join({ watch: true });
    await world.start();
    expect(shared.match.sights.map(({ viewer }) => viewer)).toEqual([1, 2, null]);
    expect(watcher.match.sights).toMatchObject([{ viewer: null, view: { hand: [] } }]);
    await world.playOut();
    await expectOneVerifiedResult(world.phones);
  });

  it('needs no network on one device, where who goes first alternates', async () => {
    const world = new World();
    world.network.transport = () => expect.unreachable();
    const phone = await world.phone().host('pure-skill', { online: false });
    await phone.table.edit({ type: 'addPlayer', name: 'Bo' });
    await world.start();
    expect(phone.match.queue).toEqual([0, 1]);
    await world.play(() => viewOf(phone).rounds.length === 1);
    expect(phone.match.queue).toEqual([1, 0]);
    await world.playOut();
    await expectOneVerifiedResult([phone]);
    await world.start();
    expect(phone.match.queue).toEqual([1, 0]);
  });

  it('can be hosted by a device with no seat', async () => {
    const world = new World();
    const tablet = await world.phone().host('hearts', { name: '' });
    await tablet.table.edit({ type: 'options', ...SHORT });
    await world.join();
    await world.start();
    expect(tablet.match.sights).toMatchObject([{ viewer: null }]);
    await world.playOut();
    await expectOneVerifiedResult(world.phones);
  });

  it('renews a chain that runs out', async () => {
    const world = new World();
    const phones = await world.match('tally', 2, { options: { rounds: 515 } });
    await world.playOut();
    expect(phones[1].ledger.lines.filter(({ says }) => says.type === 'chain')).toHaveLength(2);
    await expectOneVerifiedResult(phones);
  });

  it('is followed by a rematch at the same table, whose start a sleeper catches up with', async () => {
    const world = new World();
    const [host, guest] = await world.match('pure-skill', 2);
    const watcher = await world.join({ watch: true });
    await world.wait();
    watcher.crash();
    await world.playOut([host, guest]);
    await world.start();
    await watcher.restart();
    await world.until(() => watcher.match?.head === host.match.head);
    const { matches } = await listMatches(watcher.store);
    expect(matches.map(({ status }) => status).sort()).toEqual(['finished', 'unfinished']);
  });

  it('can be ended with no result, which opens the hand', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2);
    await host.table.toLobby();
    await world.wait();
    expect(guest.match).toBeUndefined();
    const { matches } = await listMatches(guest.store);
    expect(matches).toMatchObject([{ status: 'abandoned', verdict: { status: 'verified', hands: 1 } }]);
  });
});

describe('a reload', () => {
  it.each([0, 2])('of device %i mid-hand carries on from the same card', async (index) => {
    const world = new World();
    const phones = await world.match('hearts', 4, SHORT);
    await world.play(() => viewOf(phones[index]).played.length === 6);
    const before = viewOf(phones[index]);
    await phones[index].reload();
    expect(viewOf(phones[index])).toEqual(before);
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });

  it.each([0, 1])('of device %i keeps its sealed bid', async (index) => {
    const world = new World();
    const phones = await world.match('pure-skill', 3);
    await phones[index].table.play(index, { type: 'bid', rank: 'Q' });
    await phones[index].reload();
    expect(phones[index].match.seats[index].sent).toEqual({ type: 'bid', rank: 'Q' });
    await world.playOut();
    expect(viewOf(phones[2]).rounds[0].bids[index]).toMatchObject({ card: ['QH', 'QC'][index] });
    await expectOneVerifiedResult(phones);
  });

  it('of a guest whose stored log is damaged fetches it again', async () => {
    const world = new World();
    const phones = await world.match('pure-skill', 3);
    await world.play(() => viewOf(phones[1]).rounds.length === 3);
    phones[1].store.records.set(`entry/${phones[1].match.id}/7`, 'junk');
    await phones[1].reload();
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });
});
