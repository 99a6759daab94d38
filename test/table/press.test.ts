import { describe, expect, it } from 'vitest';
import { enter, heard, letterFrom, sendToGuest, sendToHost } from './support/talk';
import { World } from './support/world';

const TITLES = ['England', 'France', 'Italy', 'Turkey'];

function worldWith(press) {
  const world = new World();
  const kit = world.kits.get('tally');
  const parse = (text) => (text === 'pick' ? { move: { type: 'pick', number: 1 } } : undefined);
  world.kits.set('tally', {
    ...kit,
    rules: { ...kit.rules, talk: () => press },
    notation: { ...kit.notation, parse },
  });
  return world;
}

describe('limited press', () => {
  it('when public, lets players and watchers talk only to everyone', async () => {
    const world = worldWith('public');
    const [host, ben] = await world.match('tally', 3);
    const watcher = await world.join({ watch: true });
    for (const phone of [host, ben, watcher]) {
      for (const line of ['/w Cai psst', '/w Ben, Cai psst', '/w Cai /roll d6'])
        expect(await enter(phone, line)).toEqual({ code: 'publicTalkOnly' });
      await enter(phone, 'hello');
      await world.wait();
    }
    expect(heard(ben)).toEqual(['Ann: hello', 'Ben: hello', 'Dev: hello']);
  });

  it('when none, bars all talk but no command, until the match is over', async () => {
    const world = worldWith('none');
    const [host, ben] = await world.match('tally', 2);
    const watcher = await world.join({ watch: true });
    for (const phone of [host, ben, watcher]) {
      for (const line of ['hello', '/w Ann psst', '/roll d6'])
        expect(await enter(phone, line)).toEqual({ code: 'noTalk' });
    }
    expect(await enter(ben, '/help')).toBe('help');
    for (const line of ['/pick', '!pause', '!play']) expect(await enter(host, line)).toBeUndefined();
    await world.wait();
    expect([ben.match.seats[0].sealed, ben.state.press, heard(ben)]).toEqual([true, 'none', []]);
    await world.playOut();
    await enter(ben, '/w Ann well played');
    await world.wait();
    expect(heard(host)).toEqual(['Ben: well played']);
  });

  it.each([
    ['public', [2]],
    ['public', [0, 2]],
    ['none', []],
  ])('when %s, has neither host nor receiver accept a letter to %j', async (press, seats) => {
    const world = worldWith(press);
    const phones = await world.match('tally', 3);
    const [host, ben, cai] = phones;
    const recipients = seats.map((seat) => phones[seat]);
    const letters = [await letterFrom(ben, recipients, 'psst')];
    sendToHost(ben, { letters });
    sendToHost(ben, { letters, again: true });
    sendToGuest(host, cai, letters);
    await world.wait();
    for (const { store } of phones) expect(await store.keys('letter/')).toEqual([]);
  });

  it('holds back until the end what was written before the start', async () => {
    const world = worldWith('none');
    const [host, ben] = await world.lobby('tally', 2);
    const watcher = await world.join({ watch: true });
    await watcher.table.close();
    await enter(ben, '/w Cai enjoy it');
    await world.wait();
    await world.start();
    await watcher.restart();
    await world.wait(3000);
    expect(heard(watcher)).toEqual([]);
    await world.playOut([host, ben]);
    await world.wait();
    expect(heard(watcher)).toEqual(['Ben: enjoy it']);
  });
});

describe('a title', () => {
  it('finds its holder before anyone who has it as a name, and never a bot', async () => {
    const world = new World();
    const [host, ben] = await world.lobby('tally', 2);
    await host.table.edit({ type: 'addBot' });
    await world.start();
    const impostor = await world.join({ watch: true, name: 'France' });
    await enter(host, '/w france the Channel stays empty', TITLES);
    await world.wait();
    expect([ben, impostor].map(heard)).toEqual([['Ann: the Channel stays empty'], []]);
    expect(await enter(host, '/w France, Italy hi', TITLES)).toEqual({
      code: 'nobodyReads',
      detail: 'Italy',
    });
  });

  it('can’t be written to once its seat is left', async () => {
    const world = new World();
    const [host, ben] = await world.match('tally', 3);
    await ben.table.leaveSeat(1);
    await world.wait();
    expect(await enter(host, '/w France hi', TITLES)).toEqual({ code: 'nobodyReads', detail: 'France' });
  });

  it('passes to a replacement, who gets the new letters and none of the old', async () => {
    const world = new World();
    const [host, ben, cai] = await world.match('tally', 3);
    const dev = await world.join({ watch: true });
    await dev.table.edit({ type: 'offer', person: dev.person, willing: true });
    await ben.table.close();
    await enter(cai, '/w France old plan', TITLES);
    await world.wait(5000);
    expect(await host.table.giveSeat(1, dev.person, 'replacement')).toBeUndefined();
    await world.wait();
    await enter(cai, '/w France new plan', TITLES);
    await ben.restart();
    await world.wait(3000);
    expect([ben, dev].map(heard)).toEqual([['Cai: old plan'], ['Cai: new plan']]);
  });

  it('keeps what its holder wrote from a device since lost', async () => {
    const world = new World();
    const [host, ben, cai] = await world.match('tally', 3);
    await cai.table.close();
    await enter(ben, '/w Italy from my old phone', TITLES);
    await world.wait();
    await ben.table.close();
    const spare = await world.join({ watch: true });
    await world.wait(5000);
    expect(await host.table.giveSeat(1, spare.person, 'newDevice')).toBeUndefined();
    await cai.restart();
    await world.wait(3000);
    expect(heard(cai)).toEqual(['Ben: from my old phone']);
  });
});
