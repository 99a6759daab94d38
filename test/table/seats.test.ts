import { describe, expect, it } from 'vitest';
import { loadAccount } from '../../src/session/history';
import { expectOneVerifiedResult, playCards, SHORT, viewOf } from './support/checks';
import { World } from './support/world';

async function volunteer(world) {
  const watcher = await world.join({ watch: true });
  await watcher.table.edit({ type: 'offer', person: watcher.person, willing: true });
  await world.wait();
  return watcher;
}

describe('an absent player’s seat', () => {
  it('goes to a bot until they are back', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, SHORT);
    expect(await host.table.cover(1)).toEqual({ code: 'playerIsHere', detail: 'Ben' });
    guest.sleep();
    await world.wait(5000);
    await host.table.cover(1);
    await world.play(() => viewOf(host).played.length > 8);
    guest.wake();
    await world.until(
      () => guest.match.seats[1].control === 'player' && guest.match.head === host.match.head,
    );
    await world.playOut();
    await expectOneVerifiedResult([host, guest]);
  });

  it('goes to a willing substitute, with its cards, and is given back on return', async () => {
    const world = new World();
    const [host, owner] = await world.match('hearts', 2, SHORT);
    await playCards(world, 6);
    const { hand } = viewOf(owner);
    const unwilling = await world.join({ watch: true });
    const substitute = await volunteer(world);
    expect(await host.table.giveSeat(1, substitute.person, 'substitute')).toMatchObject({
      code: 'playerIsHere',
    });
    owner.sleep();
    await world.wait(5000);
    expect(await host.table.giveSeat(1, unwilling.person, 'substitute')).toMatchObject({
      code: 'notWilling',
    });
    expect(await host.table.giveSeat(1, substitute.person, 'substitute')).toBeUndefined();
    await world.wait();
    expect(viewOf(substitute).hand).toEqual(hand);
    expect(unwilling.match.seats[1]).toMatchObject({ name: 'Dev', owner: 'Ben' });

    await world.play(() => viewOf(host).played.length > 20);
    owner.wake();
    await world.until(
      () =>
        owner.match.seats[1].mine && !substitute.match.seats[1].mine && owner.match.head === host.match.head,
    );
    expect(substitute.match.sights).toMatchObject([{ viewer: null, view: { hand: [] } }]);
    expect(unwilling.match.changes.map(({ kind }) => kind)).toEqual(['substitute', 'return']);

    await substitute.table.edit({ type: 'offer', person: substitute.person, willing: true });
    await world.wait();
    expect(await host.table.giveSeat(2, substitute.person, 'replacement')).toMatchObject({
      code: 'hasPlayed',
    });
    await world.playOut();
    await expectOneVerifiedResult(world.phones);
  });

  it('goes back to waiting when its substitute leaves', async () => {
    const world = new World();
    const [host, owner] = await world.match('pure-skill', 2);
    const substitute = await volunteer(world);
    owner.crash();
    await world.wait(5000);
    await host.table.giveSeat(1, substitute.person, 'substitute');
    await world.wait();
    await substitute.table.leaveSeat(1);
    await world.wait();
    expect(host.match.seats[1]).toMatchObject({ name: 'Ben', control: 'player', awaited: true });
  });

  it('goes to a new key for a phone that died, visibly to all, and the old key is shut out', async () => {
    const world = new World();
    const [host, dead, other] = await world.match('pure-skill', 3);
    await dead.table.play(1, { type: 'bid', rank: 'K' });
    await world.wait();
    dead.crash();
    const fresh = await world.join({ watch: true, name: 'Ben' });
    await world.wait(5000);
    expect(await host.table.giveSeat(1, fresh.person, 'newDevice')).toBeUndefined();
    await world.wait();
    expect(other.match.changes).toMatchObject([{ kind: 'newDevice', name: 'Ben' }]);
    expect(other.state.lobby.people.map(({ name }) => name)).toEqual(['Ann', 'Ben', 'Cai']);
    expect(fresh.match.queue).toEqual([1]);
    await dead.restart();
    await world.until(() => dead.state.connection.failure === 'removed');
    await world.playOut([host, fresh, other]);
    await expectOneVerifiedResult([host, fresh, other]);
  });
});

describe('a seat', () => {
  it('that was left goes to a bot, and its player watches the rematch', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, SHORT);
    await guest.table.leaveSeat(1);
    await world.playOut();
    await expectOneVerifiedResult([host, guest]);
    expect((await loadAccount(host.store, host.match.id)).moves).toContainEqual([1, 'leave']);
    await world.start();
    expect(guest.match.seats.some(({ mine }) => mine)).toBe(false);
  });

  it.each([
    ['hearts', undefined],
    ['pure-skill', { code: 'seatClosed' }],
  ])('that was left in %s goes to a watcher only if the game still has it', async (game, refusal) => {
    const world = new World();
    const [host, leaver] = await world.match(game, 2);
    const taker = await volunteer(world);
    await leaver.table.leaveSeat(1);
    await world.wait();
    expect(await host.table.giveSeat(1, taker.person, 'replacement')).toEqual(refusal);
  });

  it('can be left between two hands', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, { options: { target: 30 } });
    world.tempo = 1;
    await world.play(() => guest.match.verdict.hands === 1);
    await guest.table.leaveSeat(1);
    await world.until(() => host.match.seats[1].control === 'left');
    expect(guest.match.verdict.problem).toBeUndefined();
  });

  it('of a bot can be taken over by a watcher, who then keeps it', async () => {
    const world = new World();
    const [host] = await world.match('hearts', 1, SHORT);
    const taker = await volunteer(world);
    await host.table.giveSeat(2, taker.person, 'replacement');
    await world.playOut();
    await expectOneVerifiedResult([host, taker]);
    expect(host.state.lobby.people.map(({ name }) => name)).toEqual(['Ann', 'Basil', 'Ben', 'Hazel']);
  });

  it('is played by a bot while its player has autoplay on', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, SHORT);
    await guest.table.autoplay(1, true);
    await world.play(() => viewOf(host).played.length > 12, [host]);
    await guest.table.autoplay(1, false);
    await world.play(() => guest.match.queue.length > 0, [host]);
    await world.playOut();
    await expectOneVerifiedResult([host, guest]);
  });
});
