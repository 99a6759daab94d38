import { describe, expect, it } from 'vitest';
import { voteStatement } from '../../src/engine/log/terms';
import { signEntry } from '../../src/engine/log/entries';
import { listMatches } from '../../src/session/history';
import { smuggle } from './support/cheats';
import { expectOneVerifiedResult, playCards, SHORT, viewOf } from './support/checks';
import { MemoryStore } from './support/store';
import { holdsBytes } from './support/traffic';
import { World } from './support/world';

const bid = (rank) => ({ type: 'bid', rank });
const hosts = (world) =>
  world.phones.filter((phone) => phone.awake && phone.state.hosting).map(({ name }) => name);
const settled = (phones) => () =>
  phones.every(
    ({ state, match }) => state.connection.status === 'online' && match.head === phones[0].match.head,
  ) && phones.some(({ state }) => state.hosting);

/** Virtual time is exact, so this is the protocol's own delay and says nothing of any machine. */
const FAILOVER = 15_000;

describe('when the referee is gone for good', () => {
  it('the first guest goes on from the same card, and the old code still works', async () => {
    const world = new World();
    const [old, ...rest] = await world.match('hearts', 4, SHORT);
    await world.play(() => viewOf(old).played.length > 4 && rest[1].match.queue.length > 0);
    await world.wait();
    const before = rest.map(viewOf);
    old.crash();
    const { seat, move } = world.nextMove(rest[1]);
    await rest[1].table.play(seat, move);

    await world.until(
      () => rest.every((phone) => viewOf(phone).played.length > before[0].played.length),
      FAILOVER,
    );
    expect(hosts(world)).toEqual(['Ben']);
    expect(viewOf(rest[2])).toMatchObject({ hand: before[2].hand, played: [...before[2].played, move.card] });
    expect(rest[2].match.changes).toMatchObject([{ kind: 'votes', name: 'Ben', former: 'Ann' }]);

    const watcher = await world.join({ watch: true });
    await rest[0].table.cover(0);
    await world.playOut([...rest, watcher]);
    await expectOneVerifiedResult([...rest, watcher]);
    expect((await listMatches(watcher.store)).matches[0].changes).toEqual(rest[2].match.changes);
  });

  it('a guest who can’t be reached is passed over, and so is a second lost referee', async () => {
    const world = new World();
    const tablet = await world.phone().host('hearts', { name: '' });
    await tablet.table.edit({ type: 'options', ...SHORT });
    const [ben, cai, dev, eve] = [
      await world.join(),
      await world.join(),
      await world.join(),
      await world.join(),
    ];
    await world.start();
    await playCards(world, 6);
    tablet.crash();
    ben.sleep();
    await world.wait(30_000);
    expect(hosts(world)).toEqual([]);
    expect(cai.state.vacancy).toEqual({ asksConsent: true, mayTakeOver: false });
    for (const phone of [cai, dev, eve]) await phone.table.consent();
    await world.until(settled([cai, dev, eve]), 3000);
    expect(hosts(world)).toEqual(['Cai']);

    ben.wake();
    await world.until(settled([ben, cai]));
    cai.crash();
    await world.wait(5000);
    await world.until(settled([ben, dev, eve]), 30_000);
    expect(hosts(world)).toEqual(['Ben']);
    await ben.table.cover(1);
    await world.playOut([ben, dev, eve]);
    await expectOneVerifiedResult([ben, dev, eve]);
  });

  it('the winner gathers a move that only another guest had', async () => {
    const world = new World();
    const [old, first, second] = await world.match('hearts', 3, SHORT);
    await world.play(() => viewOf(old).played.length > 4 && old.match.queue.length > 0);
    world.network.meddle = ({ to, bytes }) => (to === first.name ? [] : [bytes]);
    const { seat, move } = world.nextMove(old);
    await old.table.play(seat, move);
    await world.wait(100);
    old.crash();
    world.network.meddle = ({ bytes }) => [bytes];
    expect(viewOf(first).played).not.toContain(move.card);
    await world.until(() => viewOf(first).played.includes(move.card), FAILOVER);
    expect(second.match.undone).toEqual([]);
  });

  it('sealed bids are made again with fresh salts, and nobody has to choose twice', async () => {
    const world = new World();
    const [old, first, second] = await world.match('pure-skill', 3);
    await first.table.play(1, bid('Q'));
    await second.table.play(2, bid('4'));
    await world.wait();
    const before = old.ledger.round('bid-1').commitments;
    old.crash();
    await world.until(
      () => second.ledger.terms.length > 0 && second.ledger.round('bid-1').commits.size === 2,
      FAILOVER,
    );
    for (const { commitment } of second.ledger.round('bid-1').commitments)
      expect(holdsBytes(before, commitment)).toBe(false);
    await first.table.cover(0);
    await world.until(() => viewOf(second).rounds.length === 1);
    expect(viewOf(second).rounds[0].bids.slice(1)).toMatchObject([{ card: 'QC' }, { card: '4D' }]);
  });

  it('watchers hold no vote and no share, so two devices wait and lose nothing', async () => {
    const world = new World();
    const [old, guest] = await world.match('hearts', 2, SHORT);
    await world.join({ watch: true });
    await playCards(world, 6, [old, guest]);
    const { head } = guest.match;
    old.crash();
    await world.wait(300_000);
    expect(hosts(world)).toEqual([]);
    expect(guest.ledger.escrow).toBeUndefined();
    expect(guest.match).toMatchObject({ head, seats: [{ name: 'Ann', presence: 'away' }, {}, {}, {}] });
    expect(await guest.table.takeOver()).toEqual({ code: 'noTakeover' });
    await old.restart();
    await world.playOut();
    await expectOneVerifiedResult(world.phones);
  });

  it('a lone guest may take over a game without dealt cards', async () => {
    const world = new World();
    const [old, guest] = await world.match('pure-skill', 2);
    expect(await guest.table.takeOver()).toEqual({ code: 'noTakeover' });
    old.crash();
    await world.until(() => guest.state.vacancy?.mayTakeOver, FAILOVER);
    await guest.table.takeOver();
    await guest.table.cover(0);
    await world.playOut([guest]);
    expect(guest.match.verdict).toMatchObject({
      status: 'verified',
      remarks: [{ code: 'leftOut', seat: 0 }],
    });
    await old.restart();
    await world.until(() => old.match.outcome);
    await expectOneVerifiedResult([guest, old]);
  });
});

describe('a referee who comes back', () => {
  it('resumes if it slept for less than ten seconds', async () => {
    const world = new World();
    const phones = await world.match('hearts', 3, SHORT);
    phones[0].sleep();
    await world.wait(8000);
    phones[0].wake();
    await world.wait(20_000);
    await world.playOut();
    expect(phones[2].match.changes).toEqual([]);
  });

  it.each(['sleep', 'crash'])('after a long %s becomes a guest, in its own seat', async (fault) => {
    const world = new World();
    const phones = await world.match('hearts', 3, SHORT);
    await playCards(world, 6);
    const { hand } = viewOf(phones[0]);
    phones[0][fault]();
    await world.wait(40_000);
    await (fault === 'sleep' ? phones[0].wake() : phones[0].restart());
    await world.until(() => hosts(world).length === 1 && settled(phones)(), 10_000);
    expect(hosts(world)).toEqual(['Ben']);
    expect(viewOf(phones[0]).hand).toEqual(hand);
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });

  it('sees the move that it made while cut off as undone', async () => {
    const world = new World();
    const phones = await world.match('hearts', 4, SHORT);
    const [old] = phones;
    await world.play(() => viewOf(old).played.length > 4 && old.match.queue.length > 0);
    await world.wait();
    world.network.zones.set(old.name, 1);
    const { seat, move } = world.nextMove(old);
    await old.table.play(seat, move);
    await world.wait(40_000);
    expect(hosts(world)).toEqual(['Ann', 'Ben']);
    world.network.zones.clear();
    await world.until(() => hosts(world).length === 1 && settled(phones)());
    expect(old.match.undone).toMatchObject([{ seat: 0 }]);
    expect(viewOf(old).hand).toContain(move.card);
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });

  it('can’t impose a result that it reached alone with bots', async () => {
    const world = new World();
    const phones = await world.match('pure-skill', 3);
    const [old, ...rest] = phones;
    world.network.zones.set(old.name, 1);
    await world.wait(40_000);
    for (const seat of [1, 2]) await old.table.cover(seat);
    await world.playOut([old]);
    world.network.zones.clear();
    await world.until(() => hosts(world).length === 1 && settled(phones)());
    for (const phone of [old, ...rest]) expect(viewOf(phone).rounds).toEqual([]);
  });

  it('finds the result and the rematch of a table that has moved on', async () => {
    const world = new World();
    const [old, ...rest] = await world.match('pure-skill', 3);
    old.crash();
    await world.until(settled(rest));
    await rest[0].table.cover(0);
    await world.playOut(rest);
    await rest[0].table.edit({ type: 'seat', person: 'p1', seated: false });
    expect(await rest[0].table.start()).toBeUndefined();
    await old.restart();
    await world.until(() => old.match?.id === rest[0].match.id);
    const { matches } = await listMatches(old.store);
    expect(matches.map(({ status }) => status).sort()).toEqual(['finished', 'unfinished']);
  });

  it('signs no second history when its last entries were never stored', async () => {
    const world = new World();
    const phones = await world.match('hearts', 2, SHORT);
    const stored = new Map(phones[0].store.records);
    await playCards(world, 9);
    await phones[0].table.close();
    phones[0].store = new MemoryStore(stored);
    await phones[0].restart();
    await world.until(() => phones[0].match.head === phones[1].match.head);
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });

  it('gets back from its guests what its storage has lost', async () => {
    const world = new World();
    const phones = await world.match('hearts', 2, SHORT);
    await playCards(world, 9);
    phones[0].store.records.set(`entry/${phones[0].match.id}/7`, 'junk');
    await phones[0].reload();
    expect(phones[0].match.phase).toBe('halted');
    await world.until(() => phones[0].match.phase === 'playing');
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });
});

describe('a finished match', () => {
  it('stays finished when the others, who missed its end, have elected a referee', async () => {
    const world = new World();
    const [old, witness, ...rest] = await world.match('hearts', 4, SHORT);
    for (const { name } of rest) world.network.zones.set(name, 1);
    await world.wait(30_000);
    expect(hosts(world)).toEqual(['Ann', 'Cai']);
    for (const seat of [2, 3]) await old.table.cover(seat);
    await world.playOut([old, witness]);
    const { head } = witness.match;
    old.crash();
    world.network.zones.clear();
    await world.until(() => rest.every(({ match }) => match.head === head));
    await expectOneVerifiedResult([witness, ...rest]);
  });
});

describe('a handover', () => {
  it('needs no vote, and works between two devices in the middle of a hand', async () => {
    const world = new World();
    const [old, heir] = await world.match('hearts', 2, SHORT);
    await playCards(world, 6);
    expect(await old.table.handOver(heir.state.me)).toBeUndefined();
    await world.until(() => hosts(world)[0] === 'Ben' && settled([old, heir])(), 2000);
    await heir.reload();
    await world.playOut();
    await expectOneVerifiedResult([old, heir]);
  });

  it('lets a host leave for good without ending the match', async () => {
    const world = new World();
    const [old, ...rest] = await world.match('hearts', 3, SHORT);
    await playCards(world, 6);
    await old.table.quit();
    await world.playOut(rest);
    await expectOneVerifiedResult(rest);
    expect(rest[1].state.lobby.people.map(({ name }) => name)).not.toContain('Ann');
  });

  it('works in the lobby', async () => {
    const world = new World();
    const phones = await world.lobby('pure-skill', 3);
    await phones[0].table.handOver(phones[2].state.me);
    await world.wait(2000);
    expect(await phones[2].table.start()).toBeUndefined();
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });

  it('in the lobby reaches an heir who missed it, even after the former host has reloaded', async () => {
    const world = new World();
    const phones = await world.lobby('pure-skill', 3);
    const [old, , heir] = phones;
    heir.crash();
    expect(await old.table.handOver(heir.state.me)).toBeUndefined();
    await world.wait(2000);
    await old.reload();
    await heir.restart();
    await world.until(() => phones.every(({ state }) => state.connection.status === 'online'));
    await world.wait(15_000);
    expect(phones.map(({ state }) => state.hosting)).toEqual([false, false, true]);
    expect(old.table.room.exchange.tableDoor).toBeUndefined();
    expect(await heir.table.start()).toBeUndefined();
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });
});

describe('a handover just after a match', () => {
  async function endWithoutOneOf(devices: number) {
    const world = new World();
    const phones = await world.match('pure-skill', devices);
    const absent = phones[1];
    absent.crash();
    const { room, role } = phones[0].table;
    await room.run(() => role.referee.abandon());
    return { world, phones, absent };
  }

  it('reaches an heir who missed the end as well', async () => {
    const { world, phones, absent } = await endWithoutOneOf(2);
    expect(await phones[0].table.handOver(absent.state.me)).toBeUndefined();
    await absent.restart();
    expect(absent.match.phase).toBe('playing');
    await world.until(() => absent.state.hosting && phones[0].state.connection.status === 'online');
    expect(absent.match.head).toBe(phones[0].match.head);
  });

  it.each(['before', 'after'])('passes on the end, if the heir is lost %s it takes office', async (when) => {
    const { world, phones, absent } = await endWithoutOneOf(3);
    const [referee, , heir] = phones;
    expect(await referee.table.handOver(heir.state.me)).toBeUndefined();
    if (when === 'after')
      await world.until(() => heir.state.hosting && referee.state.connection.status === 'online');
    heir.crash();
    await absent.restart();
    expect(absent.match.phase).toBe('playing');
    await world.until(() => absent.match.phase !== 'playing');
    expect(absent.match.head).toBe(referee.match.head);
  });
});

describe('a guest who claims the office falsely', () => {
  async function claim(usurper, basis, after = usurper.ledger.head) {
    const { id } = usurper.ledger;
    const says = { type: 'term', referee: usurper.state.me, basis };
    const entry = { index: after.index + 1, previous: after.hash, time: 0, says };
    smuggle(usurper, {
      type: 'log',
      match: id,
      entries: [await signEntry(usurper.device.identity, id, entry)],
    });
  }

  it.each([
    ['no votes', () => ({ kind: 'votes', votes: [] })],
    ['its own vote twice', (own) => ({ kind: 'votes', votes: [own] })],
    ['a forged vote', (own, other) => ({ kind: 'votes', votes: [{ ...own, device: other }] })],
    ['a handover that never was', () => ({ kind: 'handover' })],
    ['a takeover in the middle of a hand', () => ({ kind: 'takeover' })],
  ])('with %s changes nothing, and is sent no share', async (_, basis) => {
    const world = new World();
    const [host, usurper, other] = await world.match('hearts', 3, SHORT);
    world.network.traffic = [];
    const { me } = usurper.state;
    const own = {
      device: me,
      signature: await usurper.device.identity.sign(voteStatement(usurper.ledger.head.hash, me)),
    };
    const { head } = host.match;
    await claim(usurper, basis(own, other.state.me));
    await world.wait(5000);
    expect(hosts(world)).toEqual(['Ann']);
    expect(other.match).toMatchObject({ head, phase: 'playing' });
    expect(world.network.traffic.filter(({ message }) => message.type === 'share')).toEqual([]);
  });

  it('can’t take over from before a round that it lost', async () => {
    const world = new World();
    const [host, usurper] = await world.match('pure-skill', 2);
    const before = usurper.ledger.head;
    await world.play(() => viewOf(usurper).rounds.length === 2);
    await claim(usurper, { kind: 'takeover' }, before);
    await world.wait(5000);
    expect(hosts(world)).toEqual(['Ann']);
    expect(viewOf(host).rounds).toHaveLength(2);
  });
});
