import { decode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { Addresses } from '../../src/session/link/addresses';
import { MAX_MESSAGE_BYTES, MAX_STRANGERS } from '../../src/session/link/limits';
import { smuggle } from './support/cheats';
import { expectOneVerifiedResult, playCards, SHORT, viewOf } from './support/checks';
import { cardsIn } from './support/traffic';
import { World } from './support/world';

const SEEDED = { seed: 7, numRuns: 150 };

/** A table in the middle of a trick, and everything that has been sent at it. */
async function tableInPlay() {
  const world = new World();
  world.network.traffic = [];
  const phones = await world.match('hearts', 3, SHORT);
  await world.play(() => viewOf(phones[0]).played.length > 5 && phones[1].match.queue.length > 0);
  await world.wait();
  return { world, phones, traffic: world.network.traffic.splice(0) };
}

const matchState = (phones) =>
  phones.map(({ match: { head, phase, sights, verdict }, store }) => ({
    head,
    phase,
    sights,
    verdict,
    entries: [...store.records].filter(([key]) => key.startsWith('entry/')).length,
  }));

const channelBetween = (from, to) =>
  from.state.hosting
    ? from.table.role.visitors.all.find(({ key }) => key === to.state.me).channel
    : from.table.role.uplink.channel;

const online = (world, phones) =>
  world.until(() =>
    phones.every(
      (phone) =>
        phone === phones[0] ||
        (channelBetween(phone, phones[0])?.open && phone.state.connection.status === 'online'),
    ),
  );

const changedByte = (bytes, place, flip) =>
  bytes.with(place % bytes.length, bytes[place % bytes.length] ^ flip);

/** Replaces one of a value's parts, at any depth, so that most of the message stays well formed. */
function changedPart(value, path: number[], part) {
  if (value instanceof Uint8Array && value.length > 0 && path.length > 0)
    return changedByte(value, path[0], 1);
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (path.length === 0 || keys.length === 0) return part;
  const key = keys[path[0] % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: changedPart(value[key], path.slice(1), part),
  });
}

const anyPart = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.uint8Array({ maxLength: 70 }), fc.nat(8));

describe.each([
  ['the referee', 1, 0],
  ['a guest', 0, 1],
])('whatever is thrown at %s', (_, sender, receiver) => {
  async function expectNoChange(arbitrary, send) {
    const { world, phones, traffic } = await tableInPlay();
    const [from, to] = [phones[sender], phones[receiver]];
    const before = structuredClone(matchState(phones));
    const bystander = channelBetween(phones[2], phones[0]);
    await fc.assert(
      fc.asyncProperty(arbitrary(traffic.filter((packet) => packet.from === from.name)), async (junk) => {
        send(channelBetween(from, to), junk);
        await world.wait(100);
        await online(world, phones);
        expect(matchState(phones)).toEqual(before);
      }),
      SEEDED,
    );
    expect(bystander.open, 'the link of a guest who did nothing').toBe(true);
    await phones[1].reload();
    await world.playOut();
    await expectOneVerifiedResult(phones);
  }

  it('as arbitrary or damaged frames changes nothing', () =>
    expectNoChange(
      (traffic) =>
        fc.oneof(
          fc.uint8Array({ maxLength: 200 }),
          fc
            .tuple(fc.constantFrom(...traffic), fc.nat(), fc.nat(255))
            .map(([{ bytes }, place, flip]) => changedByte(bytes, place, flip)),
        ),
      (channel, bytes) => channel.link.send(bytes),
    ));

  it('as arbitrary or altered messages, by a peer that holds the link’s key, leaves the match alone', () =>
    expectNoChange(
      (traffic) => {
        // The lobby and the frames are the host's to state. The audit holds it to the frames.
        const messages = traffic
          .map(({ plain }) => ({ ...decode(plain), frame: undefined }))
          .filter(({ type }) => type !== 'lobby');
        return fc.oneof(
          { weight: 1, arbitrary: anyPart },
          {
            weight: 5,
            arbitrary: fc
              .tuple(
                fc.constantFrom(...messages),
                fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
                anyPart,
              )
              .map(([message, path, part]) => changedPart(message, path, part)),
          },
        );
      },
      (channel, message) => channel.send(message),
    ));
});

describe('a guest that goes over a limit', () => {
  const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

  it.each([
    ['of size', () => [{ type: 'ping', at: 0, padding: new Uint8Array(MAX_MESSAGE_BYTES) }]],
    ['of nesting', () => [{ type: 'ping', at: 0, padding: nested(40) }]],
    ['of text', () => [{ type: 'edit', change: { type: 'addPlayer', name: 'x'.repeat(401), watch: true } }]],
    ['of rate', () => Array(400).fill({ type: 'ping', at: 0 })],
    ['on asking for the log', ({ match }) => Array(20).fill({ type: 'want', match: match.id })],
  ])('%s is cut off alone', async (_, messages) => {
    const world = new World();
    const [host, greedy, other] = await world.match('hearts', 3, SHORT);
    const channels = [greedy, other].map((guest) => channelBetween(host, guest));
    for (const message of messages(greedy)) smuggle(greedy, message);
    await world.wait(100);
    expect(channels.map(({ open }) => open)).toEqual([false, true]);
  });

  it('can’t fill the room with watchers', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2);
    for (const name of 'abcdefghijkl')
      smuggle(guest, { type: 'edit', change: { type: 'addPlayer', name, watch: true } });
    await world.wait();
    expect(host.state.lobby.people).toHaveLength(10);
  });
});

describe('a stranger who knows the code', () => {
  async function stranger(world) {
    const transport = await (await world.phone('Mal').boot()).connect();
    const { table } = new Addresses(world.phones[0].state.code);
    world.phones.pop();
    return { transport, table, dial: (slot) => transport.dial(table[slot], new AbortController().signal) };
  }

  it('can’t keep a friend out with idle links', async () => {
    const world = new World();
    await world.lobby('hearts', 1);
    const { dial } = await stranger(world);
    const dials = Array.from({ length: 2 * MAX_STRANGERS }, () => dial(0));
    await world.wait();
    expect((await Promise.all(dials)).filter(({ closed }) => !closed)).toHaveLength(MAX_STRANGERS);
    expect((await world.join()).state.connection.status).toBe('online');
  });

  it('reads no cards by standing between a guest and the host', async () => {
    const world = new World();
    const [, guest] = await world.lobby('hearts', 2, SHORT);
    const { transport, table, dial } = await stranger(world);
    const overheard = [];
    transport.listen(
      table[1],
      async (near) => {
        const early = [];
        near.onMessage = (bytes) => early.push(bytes);
        const far = await dial(0);
        for (const bytes of early) far.send(bytes);
        near.onMessage = (bytes) => far.send(bytes);
        far.onMessage = (bytes) => {
          overheard.push(bytes.subarray(2));
          near.send(bytes);
        };
      },
      () => {},
    );
    world.network.meddle = ({ from, to, bytes }) => (from === 'Ben' && to === 'Ann' ? [] : [bytes]);
    await guest.reload();
    await world.wait(2000);
    await world.start();
    await playCards(world, 4);
    expect(overheard.length).toBeGreaterThan(10);
    expect(cardsIn(overheard)).toEqual(new Set());
    expect(Buffer.concat(overheard).includes(encode('entries'))).toBe(false);
  });
});
