// Latecomers at a real table, in Viruses: it admits newcomers only, and lets one take over from a leaver.
import { describe, expect, it } from 'vitest';
import { loadAccount } from '../../src/session/history';
import { World } from './support/world';

const viewOf = (phone) => phone.match.sights[0].view;
const seatsOf = (phone) =>
  phone.match.seats.flatMap(({ mine, control }, seat) => (mine && control !== 'left' ? seat : []));
const PASS = { type: 'pass' };

async function expectOneVerifiedResult(world: World, phones = world.phones) {
  await world.playOut(phones);
  for (const { match } of phones) {
    expect(match).toMatchObject({
      phase: 'over',
      head: phones[0].match.head,
      verdict: { status: 'verified' },
    });
  }
}

describe('a latecomer', () => {
  it('takes a new seat in a round that others have already sealed, with three moves', async () => {
    const world = new World();
    const [host] = await world.match('viruses', 2);
    await world.play(() => viewOf(host).turn === 3);
    await host.table.play(0, PASS);
    const late = await world.join();
    await world.until(() => late.match?.queue.length);
    expect(seatsOf(late)).toEqual([2]);
    expect(viewOf(late)).toMatchObject({ turn: 3, carriers: [{}, {}, { status: 'playing', opening: true }] });
    await world.play(() => viewOf(host).turn === 4);
    expect(viewOf(host).last.silent).toEqual([]);
    await expectOneVerifiedResult(world);
    expect((await loadAccount(late.store, late.match.id)).moves).toContainEqual([2, 'join']);
  });

  it('who comes while a closed round waits for a reveal still has three moves in the next', async () => {
    const world = new World();
    const [host, guest] = await world.match('viruses', 2);
    await guest.table.play(1, PASS);
    await world.wait();
    guest.sleep();
    await host.table.play(0, PASS);
    const late = await world.join();
    await world.wait(2000);
    guest.wake();
    await world.until(() => late.match?.queue.length && viewOf(late).turn === 2);
    expect(viewOf(late).carriers[2]).toMatchObject({ status: 'playing', opening: true });
    await expectOneVerifiedResult(world);
  });

  it('takes over a retired virus by a move, while the others’ sealed moves stand', async () => {
    const world = new World();
    const [host, , leaver] = await world.match('viruses', 3);
    const owned = (seat) =>
      viewOf(host)
        .cells.filter(({ virus }) => virus === seat)
        .map(({ x, y }) => [x, y]);
    const virus = owned(2);
    await host.table.play(0, PASS);
    await leaver.table.leaveSeat(2);
    await world.wait();
    const late = await world.join();
    await world.until(() => late.match?.queue.length);
    expect(await late.table.play(3, PASS)).toEqual({ code: 'chooseFirst' });
    expect(await late.table.play(3, { type: 'adopt', seat: 2 })).toBeUndefined();
    await world.wait();
    expect([owned(2), owned(3)]).toEqual([[], virus]);
    expect(host.match.seats[0].sent).toEqual(PASS);
    await expectOneVerifiedResult(world);
  });

  it('who has played is not seated again', async () => {
    const world = new World();
    const [host, , leaver] = await world.match('viruses', 3);
    await leaver.table.leaveSeat(2);
    await world.wait();
    await leaver.table.edit({ type: 'offer', person: leaver.person, willing: true });
    await world.wait();
    expect(host.state.lobby.people.find(({ id }) => id === leaver.person).willing).toBe(true);
    expect(host.match.seats.map(({ control }) => control)).toEqual(['player', 'player', 'left']);
  });

  it('is turned away after turn 10, until someone leaves a virus', async () => {
    const world = new World(2);
    const phones = await world.match('viruses', 4);
    const [host] = phones;
    await world.play(() => viewOf(host).turn === 11);
    const refused = await world.join();
    expect(refused.state.connection).toMatchObject({ failure: 'started' });

    const { virus } = viewOf(host).cells.find((cell) => cell.virus);
    await phones[virus].table.leaveSeat(virus);
    await world.wait();
    const late = await world.join();
    await world.until(() => late.match?.queue.length);
    expect(await late.table.play(4, { type: 'fresh' })).toEqual({ code: 'tooLateToStart' });
    await expectOneVerifiedResult(world, [...phones, late]);
  });

  it('who has played is not seated again after quitting and knocking anew', async () => {
    const world = new World();
    const [host, , leaver] = await world.match('viruses', 3);
    await leaver.table.quit();
    await world.wait(2000);
    await world.join({}, leaver);
    await world.wait(2000);
    expect(host.match.seats.map(({ control }) => control)).toEqual(['player', 'player', 'left']);
  });
});
