import { describe, expect, it } from 'vitest';
import { listTables } from '../../src/session/history';
import { World } from './support/world';

const namesAt = (phone) => phone.state.lobby.people.map(({ name }) => name);

describe('joining', () => {
  it('seats people in order, and tells equal names apart', async () => {
    const world = new World();
    const [host] = await world.lobby('hearts', 2);
    const late = await world.join({ name: '  ann ' });
    await world.join({ name: 'ليلى\u202E' });
    await world.wait();
    expect(namesAt(late)).toEqual(['Ann', 'Ben', 'ann 2', 'ليلى']);
    expect(Object.values(host.state.presence)).toEqual(['here', 'here', 'here', 'here']);
  });

  it('says that a code is wrong', async () => {
    const world = new World();
    const lost = await world.phone().join('K7QM2XWD');
    await world.until(() => lost.state.connection.status === 'failed');
    expect(lost.state.connection.failure).toBe('absent');
    expect(await listTables(lost.store)).toEqual([]);
  });

  it.each([
    ['full', 3, () => {}],
    ['started', 2, (host) => host.table.start()],
  ])('says that a table is %s, and lets the newcomer watch', async (failure, devices, prepare) => {
    const world = new World();
    const [host] = await world.lobby('pure-skill', devices);
    await prepare(host);
    const late = await world.join();
    expect(late.state.connection).toEqual({ status: 'failed', failure });
    await world.join({ watch: true }, late);
    expect(late.state.connection).toEqual({ status: 'online' });
  });

  it('keeps newcomers out of a locked table, and lets its own people back', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2);
    await host.table.edit({ type: 'lock', locked: true });
    expect((await world.join()).state.connection.failure).toBe('locked');
    await guest.reload();
    await world.wait();
    expect(guest.state.connection.status).toBe('online');
  });

  it('tells a device with other rules to update', async () => {
    const world = new World();
    await world.lobby('hearts', 1);
    const hearts = world.kits.get('hearts');
    world.kits.set('hearts', { ...hearts, rules: { ...hearts.rules, version: 0 } });
    expect((await world.join()).state.connection.failure).toBe('update');
  });
});

describe('the lobby', () => {
  it('is arranged by the host alone', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2);
    expect(await guest.table.edit({ type: 'addBot' })).toEqual({ code: 'hostOnly' });
    expect(await guest.table.edit({ type: 'remove', person: host.person })).toEqual({ code: 'hostOnly' });
    expect(await guest.table.start()).toEqual({ code: 'hostOnly' });
    await host.table.edit({ type: 'addBot' });
    await host.table.edit({ type: 'arrange', order: ['p3', 'p2', 'p1'] });
    await world.wait();
    expect(namesAt(guest)).toEqual(['Basil', 'Ben', 'Ann']);
  });

  it('refuses an option that the game does not allow', async () => {
    const [host] = await new World().lobby('hearts', 1);
    for (const options of [{ target: 0 }, { target: '50' }, { moon: true }]) {
      expect(await host.table.edit({ type: 'options', options })).toMatchObject({ code: 'badOption' });
    }
    expect(host.state.lobby.options).toEqual({ target: 100 });
  });

  it('refuses options that clash with each other', async () => {
    const [host] = await new World().lobby('mau-mau', 1);
    const { options } = host.state.lobby;
    const [first, second] = Object.keys(options).filter((name) => ['7', '8'].includes(options[name]));
    const clashing = { [second]: options[first] };
    expect(await host.table.edit({ type: 'options', options: clashing })).toMatchObject({
      code: 'optionsClash',
    });
  });

  it('tells someone who was removed, and everyone when the host closes the table', async () => {
    const world = new World();
    const [host, removed, other] = await world.lobby('hearts', 3);
    await host.table.edit({ type: 'remove', person: removed.person });
    await world.wait();
    await host.table.quit();
    await world.wait();
    expect([removed, other].map(({ state }) => state.connection.failure)).toEqual(['removed', 'closed']);
    for (const { store } of world.phones) expect(await listTables(store)).toEqual([]);
  });

  it('names who is away instead of starting without them', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2);
    guest.sleep();
    await world.wait(5000);
    expect(await host.table.start()).toEqual({ code: 'playersAway', detail: 'Ben' });
  });
});
