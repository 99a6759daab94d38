import { decode } from '@msgpack/msgpack';
import { describe, expect, it } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { randomBytes } from '../../src/crypto/hash';
import { EVERYONE, threadsOf } from '../../src/session/letters/threads';
import { enter, heard, letterFrom, sendToGuest, sendToHost } from './support/talk';
import { signLetter, storedBy, unreadAt } from './support/talk';
import { World } from './support/world';

describe('a message to a group', () => {
  it('is read by its members alone, and is nowhere in the host’s traffic or store', async () => {
    const world = new World();
    const [host, ben, cai, dev, eve] = await world.lobby('tally', 5);
    world.network.traffic = [];
    await enter(ben, '/w Cai, Dev on to Munich');
    await enter(ben, 'peace in our time');
    await world.wait();
    await dev.reload();
    for (const phone of [ben, cai, dev])
      expect(heard(phone)).toEqual(['Ben: on to Munich', 'Ben: peace in our time']);
    for (const phone of [host, eve]) expect(heard(phone)).toEqual(['Ben: peace in our time']);

    const traffic = Buffer.concat(world.network.traffic.map(({ plain }) => plain));
    for (const bytes of [traffic, storedBy(host)])
      expect([bytes.includes('peace'), bytes.includes('Munich')]).toEqual([true, false]);
    expect(await host.store.keys('letter/')).toHaveLength(2);
    expect(await eve.store.keys('letter/')).toHaveLength(1);
  });

  it('is read by a host who is in it, and answered in the same thread', async () => {
    const world = new World();
    const [host, ben, cai] = await world.lobby('tally', 3);
    await enter(ben, '/w Ann, Cai three ways?');
    await world.wait();
    await host.table.say(host.person, 'agreed', [cai.person, ben.person]);
    await world.wait();
    expect(heard(host)).toEqual(['Ben: three ways?', 'Ann: agreed']);
    expect(unreadAt(cai)).toEqual(['Everyone 0', 'Ben+Ann 2']);
  });

  it.each([
    ['/w ben,CAI hi', ['Ben', 'Cai'], 'hi'],
    ['/w @Ben , @Cai: hi', ['Ben', 'Cai'], 'hi'],
    ['/w Ben、Cai hi', ['Ben', 'Cai'], 'hi'],
    ['/w Ben, Ben hi', ['Ben'], 'hi'],
    ['/w Ben, hello there', ['Ben'], 'hello there'],
    ['/w Ben: Cai is lying', ['Ben'], 'Cai is lying'],
    ['/w Ben Cai is lying', ['Ben'], 'Cai is lying'],
    ['/w Cai, Ben, Jr hi', ['Cai', 'Ben, Jr'], 'hi'],
  ])('can be typed as %s', async (line, names, text) => {
    const host = await new World().phone().host('tally', { online: false });
    for (const name of ['Ben', 'Cai', 'Ben, Jr']) await host.table.edit({ type: 'addPlayer', name });
    await enter(host, line);
    expect(host.state.chat).toMatchObject([{ to: names.map((name) => ({ name })), text }]);
  });

  it('can be a roll, which only its members can work out', async () => {
    const world = new World();
    const [host, ...group] = await world.lobby('tally', 4);
    await enter(group[0], '/w Cai, Dev /roll d20');
    await world.wait();
    const { roll } = group[0].state.chat[0];
    expect(roll).toMatchObject({ seed: { length: 32 }, devices: 4 });
    for (const phone of group) expect(phone.state.chat).toMatchObject([{ roll }]);
    expect(host.state.chat).toEqual([]);
  });

  it('is not shown to a member who was given another key than the rest', async () => {
    const world = new World();
    const [, ben, cai, dev] = await world.lobby('tally', 4);
    const letter = decode((await letterFrom(ben, [cai, dev], 'trust me')).body);
    letter.group.members[1].boxed = ben.device.identity.box(dev.device.identity.boxKey, randomBytes(32));
    sendToHost(ben, { letters: [await signLetter(ben, encode(letter))] });
    await world.wait();
    expect([cai, dev].map(heard)).toEqual([['Ben: trust me'], []]);
  });

  it('can’t be sent under another’s id or name', async () => {
    const world = new World();
    const [host, ben, cai] = await world.lobby('tally', 3);
    const asAnn = await letterFrom(ben, [host, cai], 'hi', { id: host.person, name: 'Ann' });
    sendToHost(ben, { letters: [asAnn, await letterFrom(ben, [host, cai], 'hi', { name: 'Ann' })] });
    sendToGuest(host, cai, [asAnn]);
    await world.wait();
    expect([host, cai].map(heard)).toEqual([[], []]);
  });

  it('is refused if it names a bot or too many people', async () => {
    const host = await new World().phone().host('tally');
    await host.table.edit({ type: 'addBot' });
    const crowd = Array.from({ length: 21 }, (_, place) => `p${place}`);
    expect(await enter(host, '/w Ann, Basil hi')).toEqual({ code: 'nobodyReads', detail: 'Basil' });
    expect(await host.table.say(host.person, 'hi', 'p2')).toEqual({ code: 'nobodyReads', detail: 'Basil' });
    expect(await host.table.say(host.person, 'hi', crowd)).toEqual({ code: 'groupTooLarge' });
    expect(heard(host)).toEqual([]);
  });
});

describe('unread marks', () => {
  it('are kept for each thread, through a reload', async () => {
    const world = new World();
    const [host, ben, cai] = await world.lobby('tally', 3);
    for (const line of ['hello', '/w Ben one', '/w Ben two', '/w Ben, Cai three']) await enter(host, line);
    await world.wait();
    expect(unreadAt(ben)).toEqual(['Everyone 1', 'Ann+Cai 1', 'Ann 2']);
    const { key, lines } = threadsOf(ben.state.chat, {}, ben.person)[2];
    await ben.table.markRead(ben.person, key, lines[1].id);
    await ben.reload();
    expect(unreadAt(ben)).toEqual(['Everyone 1', 'Ann+Cai 1', 'Ann 0']);
    await enter(host, '/w Ben four');
    await world.wait(2000);
    expect(unreadAt(ben)).toEqual(['Everyone 1', 'Ann 1', 'Ann+Cai 1']);
    expect(unreadAt(cai)).toEqual(['Everyone 1', 'Ann+Ben 1']);
  });

  it('are each person’s own on a shared device', async () => {
    const phone = await new World().phone().host('tally', { online: false });
    for (const name of ['Ben', 'Cai']) await phone.table.edit({ type: 'addPlayer', name });
    const people = phone.state.lobby.people.map(({ id }) => id);
    for (const line of ['hello', '/w Ben psst']) await enter(phone, line);
    await phone.table.markRead(people[2], EVERYONE, phone.state.chat[0].id);
    expect(people.map((reader) => unreadAt(phone, reader))).toEqual([
      ['Everyone 0', 'Ben 0'],
      ['Everyone 1', 'Ann 1'],
      ['Everyone 0'],
    ]);
    expect(threadsOf(phone.state.chat, {}, undefined, people)).toMatchObject([
      { lines: [{ text: 'hello' }], unread: 0 },
    ]);
  });
});
