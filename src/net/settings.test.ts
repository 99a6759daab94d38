import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { deployedSettings, formatIceServers, parseBroker, parseIceServers } from './settings';

describe('parseBroker', () => {
  it.each([
    ['https://broker.test:443/path/', 'https://broker.test/path'],
    [' Broker.test ', 'https://broker.test'],
    ['broker.test:9000/a?key=k%26y&other=1#x', 'https://broker.test:9000/a?key=k%26y'],
    ['ws://127.0.0.1:9000', 'http://127.0.0.1:9000'],
    ['wss://broker.test', 'https://broker.test'],
  ])('reads %j', (text, broker) => {
    expect(parseBroker(text)).toBe(broker);
    expect(parseBroker(broker)).toBe(broker);
  });

  it.each([
    '',
    'two words',
    '/broker',
    './broker',
    'ftp://a.test',
    'javascript:alert(1)',
    'https://u:p@a.test',
  ])('refuses %j', (text) => expect(parseBroker(text)).toBeUndefined());
});

describe('ICE servers', () => {
  it('are read a line each, and written back', () => {
    const text = 'stun:a.test:3478\nturns:b.test:443?transport=tcp ada open sesame';
    const servers = parseIceServers(`\n ${text.replace('\n', '\r\n')} \n`);
    expect(servers).toEqual([
      { urls: 'stun:a.test:3478' },
      { urls: 'turns:b.test:443?transport=tcp', username: 'ada', credential: 'open sesame' },
    ]);
    expect(formatIceServers(servers ?? [])).toBe(text);
    expect(parseIceServers('')).toEqual([]);
  });

  it('get a line for each of their URLs', () => {
    const servers = [{ urls: ['turn:a.test', 'turn:b.test'], username: 'u', credential: 'p' }];
    expect(formatIceServers(servers)).toBe('turn:a.test u p\nturn:b.test u p');
  });

  it.each([
    'a.test',
    'turn:a.test',
    'turn:a.test ada',
    'stun://a.test',
    'stun:a.test:70000',
    'stun:a?transport=tcp',
  ])('are refused with the line %j', (line) =>
    expect(parseIceServers(`stun:good.test\n${line}`)).toBeUndefined(),
  );
});

describe('deployedSettings', () => {
  const good = JSON.stringify({ broker: './broker', iceServers: [] });
  const settings = { broker: 'https://site.test/games/broker', iceServers: [], relayOnly: false };
  const answer = (body: string, status = 200) =>
    vi.stubGlobal('fetch', async () => new Response(body, { status }));
  const failures = {
    'there is no network': () =>
      vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch'))),
    'the file is missing': () => answer(good, 404),
    'the file is not JSON': () => answer('<html>'),
    'the broker is left out': () => answer('{"iceServers":[]}'),
    'a relay has no password': () => answer('{"broker":"./other","iceServers":[{"urls":"turn:a.test"}]}'),
  };

  beforeEach(() => {
    const items = new Map();
    vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
    vi.stubGlobal('document', { baseURI: 'https://site.test/games/#/join/K7QM-2XWD' });
  });
  afterEach(() => vi.unstubAllGlobals());

  it('resolves a relative broker against the page, and follows a change', async () => {
    answer(good);
    expect(await deployedSettings()).toEqual(settings);
    answer(good.replace('./broker', '/other'));
    expect(await deployedSettings()).toEqual({ ...settings, broker: 'https://site.test/other' });
  });

  it('accepts the file that a static build ships', async () => {
    const shipped = readFileSync('static/config.json', 'utf8');
    answer(shipped);
    expect(await deployedSettings()).toEqual(JSON.parse(shipped));
  });

  it('works where storage is forbidden', async () => {
    vi.stubGlobal('localStorage', undefined);
    answer(good);
    expect(await deployedSettings()).toEqual(settings);
  });

  it.each(Object.entries(failures))('has only the last good copy when %s', async (_name, breakSite) => {
    breakSite();
    await expect(deployedSettings()).rejects.toThrow('https://site.test/games/config.json');
    answer(good);
    await deployedSettings();
    breakSite();
    expect(await deployedSettings()).toEqual(settings);
  });
});
