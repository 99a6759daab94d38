import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { prepareCommand } from '../../scripts/prepare.js';
import { describeNetwork, lanAddresses } from './serve';

const folder = mkdtempSync(join(tmpdir(), 'parlour-serve-'));
let server: ReturnType<typeof start>;
let port: number;

/** Runs the bundle itself, since the launcher would build the real app over the stand-in. */
function start(onPort: number, site = 'site') {
  return spawn(process.execPath, ['build/cli/main.js', 'serve', '--port', String(onPort)], {
    env: { ...process.env, PARLOUR_DIST: join(folder, site) },
  });
}

async function portOf(child: typeof server) {
  const [line] = await once(child.stderr, 'data');
  return Number(/localhost:(\d+)/.exec(String(line))?.[1]);
}

/** Unlike `fetch`, this sends a path exactly as written. */
async function request(path: string) {
  const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
  return {
    status: response.statusCode,
    cache: response.headers['cache-control'],
    body: await text(response),
  };
}

async function nextFrame(socket: WebSocket) {
  return JSON.parse(String((await once(socket, 'message'))[0]));
}

async function register(id: string) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/broker/peerjs?key=peerjs&id=${id}&token=t`);
  onTestFinished(() => socket.terminate());
  expect(await nextFrame(socket)).toEqual({ type: 'OPEN' });
  return socket;
}

beforeAll(async () => {
  mkdirSync(join(folder, 'site', 'assets'), { recursive: true });
  const files = [
    'secret',
    'site/.secret',
    'site/index.html',
    'site/sw.js',
    'site/config.json',
    'site/assets/a-1.js',
  ];
  for (const file of files) writeFileSync(join(folder, file), `contents of ${file}`);
  await prepareCommand(['list']);
  server = start(0);
  port = await portOf(server);
}, 120_000);

afterAll(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});

describe('the site', () => {
  it('lets only hashed files be cached for good', async () => {
    expect(await request('/')).toEqual({
      status: 200,
      cache: 'no-cache',
      body: 'contents of site/index.html',
    });
    expect(await request('/sw.js')).toMatchObject({ status: 200, cache: 'no-cache' });
    expect(await request('/assets/a-1.js')).toMatchObject({ cache: 'public, max-age=31536000, immutable' });
    expect(await request('/assets/gone.js')).toMatchObject({ status: 404, cache: undefined });
  });

  it('names its own broker and no ICE server', async () => {
    const { body, cache } = await request('/config.json?fresh');
    expect(JSON.parse(body)).toEqual({ broker: './broker', iceServers: [] });
    expect(cache).toBe('no-store');
  });

  it.each([
    '/../secret',
    '/%2e%2e/secret',
    '/assets/..%2f..%2fsecret',
    '/.secret',
    '/%',
    '/%00',
    '//config.json',
  ])('gives nothing away for %s', async (path) => {
    const { status, body } = await request(path);
    expect([400, 404]).toContain(status);
    expect(body).not.toMatch(/contents of|node_modules/);
  });
});

describe('the broker', () => {
  const offer = (dst: string, payload = '{}') => `{"type":"OFFER","dst":"${dst}","payload":${payload}}`;
  const padded = (length: number) => offer('nobody', `{"sdp":"${'x'.repeat(length)}"}`);
  const nested = `{"__proto__":${'['.repeat(30_000)}${']'.repeat(30_000)}}`;
  let peers = 0;

  it.each<[string, number, (receiver: string) => (string | Buffer)[]]>([
    ['text that is not JSON', 1008, () => ['{']],
    ['null', 1008, () => ['null']],
    ['bytes', 1008, () => [Buffer.of(255, 0)]],
    ['an address that is not a string', 1008, () => ['{"type":"OFFER","dst":{"toString":0},"payload":{}}']],
    ['an offer with nothing in it', 1008, (receiver) => [offer(receiver, 'null')]],
    ["a frame that is the broker's to send", 1008, (receiver) => [`{"type":"EXPIRE","dst":"${receiver}"}`]],
    ['deep nesting', 1008, (receiver) => [offer(receiver, nested)]],
    ['too many frames', 1008, () => Array(4001).fill('{"type":"HEARTBEAT"}')],
    ['too many bytes', 1008, () => Array(40).fill(padded(60_000))],
    ['a huge frame', 1009, () => [padded(100_000)]],
  ])('drops only the sender of %s', async (_name, code, junk) => {
    const ids = [`bad${++peers}`, `good${peers}`, `receiver${peers}`];
    const [bad, good, receiver] = await Promise.all(ids.map(register));
    const received = nextFrame(receiver);
    for (const frame of [...junk(ids[2]), offer(ids[2])]) bad.send(frame);
    expect((await once(bad, 'close'))[0]).toBe(code);
    good.send(offer(ids[2]));
    expect(await received).toMatchObject({ type: 'OFFER', src: ids[1] });
  });

  it('says when nobody has an address', async () => {
    const socket = await register('seeker');
    socket.send(offer('nobody'));
    expect(await nextFrame(socket)).toMatchObject({ type: 'EXPIRE', src: 'nobody' });
  });

  it('does not list its peers, or take sockets on other paths', async () => {
    expect(await request('/broker/peerjs/peers')).toMatchObject({ status: 401 });
    await expect(once(new WebSocket(`ws://127.0.0.1:${port}/other`), 'open')).rejects.toThrow();
  });
});

describe('the command', () => {
  it.each([
    ['its port is busy', 'site', /^Port \d+ is in use/],
    ['there is no app', 'empty', /^There is no built app/],
  ])('says so when %s', async (_name, site, message) => {
    const child = start(port, site);
    const [said, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect(said).toMatch(message);
    expect(code).toBe(1);
  });

  it('ends cleanly when told to, with nothing on standard output', async () => {
    const child = start(0);
    await portOf(child);
    child.kill('SIGTERM');
    expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual(['', [0, null]]);
  });

  it('offers the home network first, with a QR code', () => {
    const on = (address: string, internal = false, family = 'IPv4') =>
      [{ address, internal, family }] as never;
    const interfaces = {
      lo: on('127.0.0.1', true),
      a: on('172.17.0.1'),
      b: on('192.168.1.9'),
      c: on('fe80::1', false, 'IPv6'),
    };
    expect(lanAddresses(interfaces)).toEqual(['192.168.1.9', '172.17.0.1']);
    expect(describeNetwork(['192.168.1.9'], 80)).toMatch(/http:\/\/192\.168\.1\.9:80\/\n\n[█▀▄ \n]+$/);
    expect(describeNetwork([], 80)).toMatch(/no network/);
  });
});
