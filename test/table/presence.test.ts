import { describe, expect, it } from 'vitest';
import { expectOneVerifiedResult, playCards, SHORT, viewOf } from './support/checks';
import { World } from './support/world';

const bid = (rank) => ({ type: 'bid', rank });

describe('a sleeping guest', () => {
  it('shows as reconnecting within five seconds, then as away, and as here on waking', async () => {
    const world = new World();
    const [, sleeper, other] = await world.match('hearts', 3);
    const seen = () => other.match.seats[1].presence;
    sleeper.sleep();
    await world.wait(5000);
    expect(seen()).toBe('reconnecting');
    await world.wait(12_000);
    expect(seen()).toBe('away');
    sleeper.wake();
    await world.wait(2500);
    expect(seen()).toBe('here');
  });

  it('fetches only what it missed', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, SHORT);
    await playCards(world, 20);
    const had = guest.match.entries;
    guest.crash();
    await host.table.pause(true);
    await host.table.pause(false);
    world.network.traffic = [];
    await guest.restart();
    await world.until(() => guest.match.head === host.match.head);
    const sent = world.network.traffic.flatMap(({ message }) => message.entries ?? []);
    // One entry that it already has comes too, to show that the logs agree.
    expect(sent).toHaveLength(host.match.entries - had + 1);
  });

  it('does not hold up a round: its sealed bid is opened from a spare', async () => {
    const world = new World();
    const [host, sleeper, other] = await world.match('pure-skill', 3);
    await sleeper.table.play(1, bid('K'));
    await world.wait();
    sleeper.sleep();
    await host.table.play(0, bid('2'));
    await other.table.play(2, bid('3'));
    await world.until(() => viewOf(other).rounds.length === 1, 6000);
    expect(viewOf(other).rounds[0]).toMatchObject({ taker: 1, bids: [{}, { card: 'KC', by: 'player' }, {}] });
    sleeper.wake();
    await world.playOut();
    expect(sleeper.match.verdict).toMatchObject({ status: 'verified', remarks: [] });
  });

  it('is told if a spare of an older bid was opened in place of its change', async () => {
    const world = new World();
    const [host, author, other] = await world.match('tally', 3);
    await author.table.play(1, { type: 'pick', number: 1 });
    await world.wait();
    world.network.zones.set(author.name, 1);
    await author.table.play(1, { type: 'pick', number: 9 });
    await world.play(() => viewOf(host).left === 2, [host, other]);
    world.network.zones.clear();
    await world.until(() => viewOf(author).left === 2);
    expect(author.match.verdict.remarks).toMatchObject([{ code: 'droppedChange', seat: 1 }]);
  });

  it('holds up a round when there is no other guest', async () => {
    const world = new World();
    const [host, sleeper] = await world.match('pure-skill', 2);
    await sleeper.table.play(1, bid('K'));
    await world.wait();
    sleeper.sleep();
    await host.table.play(0, bid('2'));
    await world.wait(60_000);
    expect(host.match.seats.map(({ awaited }) => awaited)).toEqual([false, true, false]);
    sleeper.wake();
    await world.until(() => viewOf(host).rounds.length === 1);
    expect(viewOf(host).rounds[0].bids[1].card).toBe('KC');
  });
});

describe('a table', () => {
  it.each(['sleep', 'crash'])('lets in a friend who tried the code during its host’s %s', async (fault) => {
    const world = new World();
    const [host] = await world.lobby('hearts', 1);
    host[fault]();
    const friend = await world.join();
    expect(friend.state.connection).toEqual({ status: 'failed', failure: 'silent', retrying: true });
    await world.wait(30_000);
    await (fault === 'sleep' ? host.wake() : host.restart());
    await world.until(() => friend.state.connection.status === 'online', 20_000);
    expect(host.state.lobby.people).toHaveLength(2);
  });

  it('plays on while the broker is down, and says so to a newcomer', async () => {
    const world = new World();
    const phones = await world.match('pure-skill', 3);
    world.network.brokerUp = false;
    expect((await world.join({ watch: true })).state.connection.failure).toBe('broker');
    await world.playOut(phones);
    await expectOneVerifiedResult(phones);
  });

  it.each([
    [[0, 1, 2], 0],
    [[2, 1, 0], 1],
  ])('breaks up, and resumes a week later with its devices in the order %j', async (order, terms) => {
    const world = new World();
    const phones = await world.match('hearts', 3, { ...SHORT, pace: 'relaxed' });
    await playCards(world, 7);
    const views = phones.map(viewOf);
    for (const { table } of phones) await table.close();
    world.time.skip(7 * 86_400_000);
    for (const index of order) {
      await phones[index].restart();
      await world.wait(20_000);
    }
    expect(phones.map(viewOf)).toEqual(views);
    await world.playOut();
    await expectOneVerifiedResult(phones);
    expect(phones[0].ledger.terms).toHaveLength(terms);
  });
});
