import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Link } from '../session/ports';
import { Endpoint } from './endpoint';
import { MAX_MESSAGE } from './frames';

// A stand-in for PeerJS, since hundreds of real connections would take minutes.
const broker = vi.hoisted(() => ({ offer: undefined as ((connection: unknown) => void) | undefined }));
vi.mock('peerjs', () => ({
  Peer: class {
    on(event: string, handler: (connection: unknown) => void) {
      if (event === 'connection') broker.offer = handler;
    }
    disconnect() {}
  },
}));

class Connection extends EventEmitter {
  serialization = 'raw';
  reliable = true;
  dataChannel = new EventTarget();
  closed = false;

  constructor(readonly peer: string) {
    super();
  }

  close() {
    this.closed = true;
  }
}

let links: Link[];

function offer(caller: string, changes: Partial<Connection> = {}) {
  const connection = Object.assign(new Connection(caller), changes);
  broker.offer?.(connection);
  return connection;
}

function connect(caller: string) {
  const connection = offer(caller);
  connection.emit('open');
  return connection;
}

const many = (count: number, make: (caller: string) => Connection) =>
  Array.from({ length: count }, (_, index) => make(`caller${index}`));
const closedAmong = (connections: Connection[]) =>
  connections.flatMap(({ closed }, index) => (closed ? [index] : []));

beforeEach(() => {
  vi.useFakeTimers();
  links = [];
  const settings = { broker: 'http://127.0.0.1', iceServers: [], relayOnly: false };
  new Endpoint('host', settings, (link) => links.push(link)).registration.hurry();
});
afterEach(() => vi.useRealTimers());

it('turns newcomers away while it is full, and keeps those who are there', () => {
  const connections = many(162, connect);
  expect(closedAmong(connections)).toEqual([160, 161]);
  expect(links).toHaveLength(160);
  connections[0].emit('close');
  expect(connect('latecomer').closed).toBe(false);
});

it('gives up the oldest offers when too many are waiting, and the rest in time', () => {
  const guest = connect('guest');
  const waiting = many(66, offer);
  expect(closedAmong(waiting)).toEqual([0, 1]);
  vi.advanceTimersByTime(12_000);
  expect(closedAmong(waiting)).toHaveLength(66);
  expect(guest.closed).toBe(false);
});

it("does not let one caller's offers push out another's", () => {
  const patient = offer('patient');
  expect(closedAmong(many(200, () => offer('greedy')))).toHaveLength(192);
  expect(patient.closed).toBe(false);
});

it('drops a peer that does not read, before what waits for it fills the memory', () => {
  const connections = many(2, connect);
  for (let count = 0; count < 7; count++) links[0].send(new Uint8Array(MAX_MESSAGE));
  expect(closedAmong(connections)).toEqual([]);
  links[0].send(new Uint8Array(MAX_MESSAGE));
  expect(closedAmong(connections)).toEqual([0]);
});

it.each([{ serialization: 'json' }, { reliable: false }])('refuses a connection with %j', (changes) => {
  expect(offer('stranger', changes).closed).toBe(true);
});
