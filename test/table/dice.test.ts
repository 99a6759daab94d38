import { describe, expect, it } from 'vitest';
import { randomBytes } from '../../src/crypto/hash';
import { CrookedReferee, forgeClaim } from './support/cheats';
import { expectOneVerifiedResult, viewOf } from './support/checks';
import { World } from './support/world';

const rollOf = (phone) => phone.state.chat.at(-1)?.roll;

describe('a roll in the chat', () => {
  it('has one seed on every device, to which all who are there add, and survives a reload', async () => {
    const world = new World();
    const [host, roller, other, sleeper] = await world.lobby('hearts', 4);
    sleeper.sleep();
    await roller.table.enter(roller.person, '/ROLL  3d6+2');
    await world.wait(1000);
    expect(rollOf(other)).toEqual({ seed: undefined, devices: 0 });
    await world.wait(1500);
    sleeper.wake();
    await world.wait();
    await other.reload();
    expect(host.state.chat).toMatchObject([
      { text: '/roll 3d6+2', roll: { seed: { length: 32 }, devices: 3 } },
    ]);
    for (const phone of [roller, other, sleeper]) expect(phone.state.chat).toEqual(host.state.chat);
  });

  it('can be private, from the host too', async () => {
    const world = new World();
    const [host, roller, friend] = await world.lobby('hearts', 3);
    await roller.table.enter(roller.person, '/roll d20', friend.person);
    await world.wait();
    expect(rollOf(friend).seed).toHaveLength(32);
    expect([rollOf(host), rollOf(roller)]).toEqual([undefined, rollOf(friend)]);
  });

  it('has no result if the host shows another secret than it pledged', async () => {
    const world = new World();
    const [host, roller] = await world.lobby('hearts', 2);
    const { chat } = host.table.room;
    const settle = chat.settle.bind(chat);
    chat.settle = (id, luck) => settle(id, { ...luck, secret: randomBytes(32) });
    await roller.table.enter(roller.person, '/roll d6');
    await world.wait();
    expect(rollOf(roller)).toEqual({ seed: undefined, devices: 0 });
  });
});

describe('dice in a game', () => {
  it('take a new chain and fresh nonces for each roll', async () => {
    const world = new World();
    const phones = await world.match('die', 3);
    await world.playOut();
    await expectOneVerifiedResult(phones);
    const lastRoll = phones[1].ledger.lines.slice(-5).map(({ says }) => says.type);
    expect(lastRoll).toEqual(['move', 'chain', 'nonce', 'nonce', 'stirred']);
  });

  it('can’t be rolled from the chain whose outcome the referee already knows', async () => {
    const world = new World();
    const [host, guest] = await world.match('die', 2);
    const crook = new CrookedReferee(host);
    const { signed, opening } = await forgeClaim(host, { seat: 1, prompt: 'roll-0', move: { type: 'roll' } });
    const { ledger, links } = host.table.room.copy;
    const next = ledger.chain.nextHand();
    await crook.write({ type: 'move', claim: signed, content: opening, link: crook.link });
    await crook.write({ type: 'stirred', link: links.linkOf({ ...next, position: next.position + 1 }) });
    await world.wait();
    expect(guest.match.verdict.problem).toMatchObject({ code: 'stackedDeck' });
  });
});

describe('roles', () => {
  const rolesAt = ({ match }) => match.seats.map(({ name, role }) => `${name} ${role}`);

  it('are filled as people come, and judges and audience sit after the players', async () => {
    const world = new World();
    const phones = await world.lobby('die', 4);
    expect((await world.join()).state.connection.failure).toBe('full');
    await world.start();
    expect(rolesAt(phones[1])).toEqual(['Ben player', 'Cai player', 'Ann judge', 'Dev audience']);
    expect(viewOf(phones[1]).roles).toEqual(['player', 'player', 'judge', 'audience']);
  });

  it('can be changed, by a guest only into one with room, and a bot stands in for a missing judge', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('die', 2);
    const change = (phone, role) => phone.table.edit({ type: 'role', person: phone.person, role });
    expect(await change(guest, 'judge')).toEqual({ code: 'tableFull' });
    await change(host, 'player');
    await world.start();
    expect(rolesAt(guest)).toEqual(['Ann player', 'Ben player', 'Basil judge']);
  });
});
