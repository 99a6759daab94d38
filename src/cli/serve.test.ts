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
  it('outlives junk, and goes on passing offers', async () => {
    const [sender, receiver] = [await register('sender'), await register('receiver')];
    const junk = ['{', 'null', '7', Buffer.of(255, 0), '{"type":"OFFER","dst":{"toString":0}}'];
    for (const frame of junk) sender.send(frame);
    // The expiry comes from the same sweep that would trip over the address above.
    sender.send(JSON.stringify({ type: 'OFFER', dst: 'nobody' }));
    expect(await nextFrame(sender)).toMatchObject({ type: 'EXPIRE', src: 'nobody' });
    sender.send(JSON.stringify({ type: 'OFFER', dst: 'receiver' }));
    expect(await nextFrame(receiver)).toMatchObject({ type: 'OFFER', src: 'sender' });
  });

  it('hangs up on a huge frame', async () => {
    const socket = await register('huge');
    socket.send('x'.repeat(100_000));
    expect((await once(socket, 'close'))[0]).toBe(1009);
    await register('next');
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
