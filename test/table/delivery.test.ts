import { describe, expect, it } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { randomBytes } from '../../src/crypto/hash';
import { range } from '../../src/engine/lists';
import { Archive } from '../../src/session/letters/archive';
import { openLetter } from '../../src/session/letters/letter';
import { LETTER_BYTES_PER_SECOND } from '../../src/session/link/limits';
import { enter, heard, letterFrom, sendToHost, storedBy, waitingAt } from './support/talk';
import { World } from './support/world';

const DAY = 86_400_000;

async function elect(world, host, successor) {
  host.crash();
  await world.until(() => successor.state.hosting);
  await world.wait(5000);
}

describe('a message to someone who is away', () => {
  it('reaches them days later, after the host has reloaded and with its author gone', async () => {
    const world = new World();
    const [host, ben, cai] = await world.match('tally', 3);
    await cai.table.close();
    await enter(ben, '/w Cai meet in Tyrolia');
    await world.wait();
    for (const phone of [ben, host]) await phone.table.close();
    world.time.skip(5 * DAY);
    for (const phone of [host, cai]) await phone.restart();
    await world.until(() => heard(cai).length > 0);
    expect([host, cai].map(heard)).toEqual([[], ['Ben: meet in Tyrolia']]);
  });

  it('is offered again to an elected host, by its author or by another who had it', async () => {
    const world = new World();
    const [host, ben, cai, dev, eve] = await world.match('tally', 5);
    await eve.table.close();
    await enter(cai, '/w Eve meet in Tyrolia');
    await enter(host, '/w Dev, Eve last words');
    await world.wait();
    await elect(world, host, ben);
    await world.until(() => ben.table.room.chat.archive.all.length === 2);
    await eve.restart();
    await world.until(() => heard(eve).length === 2);
    expect(heard(eve).sort()).toEqual(['Ann: last words', 'Cai: meet in Tyrolia']);
    expect([ben, dev].map(heard)).toEqual([[], ['Ann: last words']]);
    expect(storedBy(ben).includes('Tyrolia')).toBe(false);
  });

  it('is not rolled a second time by a new host, who takes no guest’s word for its luck', async () => {
    const world = new World();
    const [, ben, cai] = await world.lobby('tally', 3);
    const luck = { secret: randomBytes(32), tosses: [] };
    sendToHost(ben, { letters: [{ ...(await letterFrom(ben, [cai], '/roll d6')), luck }], again: true });
    await world.wait(3000);
    expect(cai.state.chat).toMatchObject([{ roll: { seed: undefined } }]);
  });
});

describe('a message written while the host is away', () => {
  it('waits through a reload and a change of name, and goes once', async () => {
    const world = new World();
    const [host, ben, cai] = await world.lobby('tally', 3);
    await host.table.close();
    await world.wait();
    for (const line of ['anyone?', '/w Cai psst']) expect(await enter(ben, line)).toBeUndefined();
    await ben.reload();
    expect(waitingAt(ben)).toEqual(['anyone?', 'psst']);
    await host.restart();
    await host.table.edit({ type: 'rename', person: ben.person, name: 'Benny' });
    await world.until(() => waitingAt(ben).length === 0 && heard(cai).length > 0);
    await ben.reload();
    await world.wait(3000);
    for (const phone of [ben, cai]) expect(heard(phone)).toEqual(['Ben: anyone?', 'Ben: psst']);
  });

  it('goes once if the host had it, and only the answer was lost', async () => {
    const world = new World();
    const [host, ben] = await world.lobby('tally', 2);
    await enter(ben, 'hello');
    ben.crash();
    await world.wait();
    await ben.restart();
    expect(waitingAt(ben)).toEqual(['hello']);
    await world.until(() => waitingAt(ben).length === 0);
    for (const phone of [host, ben]) expect(heard(phone)).toEqual(['Ben: hello']);
  });

  it('is posted by its author’s own device if that is elected', async () => {
    const world = new World();
    const [host, ben, cai] = await world.match('tally', 3);
    host.crash();
    await enter(ben, '/w Cai shall I host?');
    await elect(world, host, ben);
    expect([waitingAt(ben), heard(cai)]).toEqual([[], ['Ben: shall I host?']]);
  });
});

describe('a long correspondence', () => {
  it('is sent, offered again and caught up on within the limits, at one record a letter', async () => {
    const world = new World();
    const [host, ben, cai, dev, eve] = await world.match('tally', 5);
    const texts = range(1200).map((number) => `letter ${String(number).padStart(4, '0')}`);
    const [written, traffic] = [[], (world.network.traffic = [])];
    const sent = (type) => traffic.filter(({ message }) => message.type === type);
    await eve.table.close();
    host.onStored = (key, value) => key.startsWith('notes/') || written.push(encode(value).length);
    for (const text of texts) await cai.table.say(cai.person, text, eve.person);
    await world.until(() => waitingAt(cai).length === 0, 120_000);
    expect(written).toHaveLength(texts.length);
    expect(Math.max(...written)).toBeLessThan(600);
    expect(sent('knock')).toEqual([]);

    await elect(world, host, ben);
    const link = cai.table.room.role.uplink.channel;
    await world.until(() => ben.table.room.chat.archive.all.length === texts.length, 120_000);
    expect(link.open).toBe(true);
    await eve.restart();
    await world.until(() => eve.state.chat.length === texts.length);
    expect(eve.state.chat.map(({ text }) => text)).toEqual(texts);
    const largest = Math.max(...sent('chat').map(({ bytes }) => bytes.length));
    expect(largest).toBeLessThan(LETTER_BYTES_PER_SECOND + 1024);

    traffic.length = 0;
    await eve.reload();
    await world.until(() => sent('chat').length > 0);
    await world.wait(2000);
    expect(sent('chat').flatMap(({ message }) => message.letters)).toEqual([]);
    expect(heard(dev)).toEqual([]);
  });

  it('makes room at the cost of whoever talks most', async () => {
    const world = new World();
    const [host, ben, cai] = await world.lobby('tally', 3);
    const open = () => new Archive(host.device, 'CODE', { author: 4, table: 7 });
    const textsIn = ({ all }) => all.map(({ line }) => line.text).join(' ');
    const archive = open();
    const talk = async (phone, count) => {
      for (const number of range(count)) {
        await world.wait(1);
        const letter = await letterFrom(phone, [], `${phone.name}${number}`);
        await archive.put([openLetter(letter, host.device.identity)]);
      }
    };
    await talk(cai, 1);
    await talk(ben, 9);
    expect(textsIn(archive)).toBe('Cai0 Ben5 Ben6 Ben7 Ben8');
    await talk(host, 3);
    const reopened = open();
    await reopened.load();
    expect(textsIn(reopened)).toBe('Cai0 Ben6 Ben7 Ben8 Ann0 Ann1 Ann2');
  });
});

describe('stored chat', () => {
  it('opens from the single record of earlier versions, and past a damaged letter', async () => {
    const world = new World();
    const [host, ben] = await world.lobby('tally', 2);
    const { code } = host.state;
    const letters = [await letterFrom(ben, [], 'one'), await letterFrom(ben, [host], 'two')];
    await host.store.write([
      [`chat/${code}`, letters],
      [`letter/${code}/damaged`, 'junk'],
    ]);
    await host.reload();
    await host.reload();
    expect(heard(host)).toEqual(['Ben: one', 'Ben: two']);
  });

  it('goes when the device quits the table', async () => {
    const [host] = await new World().lobby('tally', 1);
    await enter(host, 'hello');
    await host.table.markRead(host.person, '', host.state.chat[0].id);
    await host.table.quit();
    expect(await host.store.keys('')).toEqual([]);
  });
});
