import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { check, liveConnections, test } from './support/bench';
import { expect } from './support/phones';
import { startStunServer } from './support/stun-server';

const WORKING = { broker: 'passed', address: 'passed', path: 'passed', relay: 'unconfigured' };

test('a working connection passes, with or without STUN, and leaves nothing open', async ({ newBench }) => {
  const stun = await startStunServer({ answers: true });
  for (const iceServers of [[], [{ urls: `stun:${stun.host}` }]]) {
    const page = await newBench({ iceServers });
    expect(await check(page)).toEqual(WORKING);
    await liveConnections(page).toBe(0);
  }
  stun.stop();
});

test('a broker that is down fails, and the rest is skipped', async ({ newBench, brokerProxy }) => {
  brokerProxy.goDown();
  const report = await check(await newBench({ broker: brokerProxy.url }));
  expect(report).toEqual({ broker: 'failed', address: 'skipped', path: 'skipped', relay: 'unconfigured' });
});

test('a broker that passes nothing on fails at the address', async ({ newBench }) => {
  const broker = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  broker.on('connection', (socket) => socket.send('{"type":"OPEN"}'));
  await once(broker, 'listening');
  const page = await newBench({ broker: `http://127.0.0.1:${(broker.address() as AddressInfo).port}` });
  expect(await check(page)).toEqual({ ...WORKING, address: 'failed', path: 'skipped' });
  broker.close();
});

test('silent ICE servers fail the step that needs them', async ({ newBench }) => {
  const silent = await startStunServer({ answers: false });
  const stun = { urls: `stun:${silent.host}` };
  const turn = { urls: `turn:${silent.host}`, username: 'u', credential: 'p' };
  const pages = [
    await newBench({ iceServers: [stun] }),
    await newBench({ iceServers: [turn] }),
    await newBench({ iceServers: [stun, turn], relayOnly: true }),
  ];
  expect(await Promise.all(pages.map(check))).toEqual([
    { ...WORKING, path: 'failed' },
    { ...WORKING, relay: 'failed' },
    { ...WORKING, path: 'unconfigured', relay: 'failed' },
  ]);
  silent.stop();
});

test('a check can be given up while it waits', async ({ newBench, brokerProxy }) => {
  brokerProxy.hold();
  const page = await newBench({ broker: brokerProxy.url });
  const first = await page.evaluate(() => {
    const attempt = new AbortController();
    const ended = bench.check(attempt.signal).then(() => 'ended');
    attempt.abort();
    return Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 0, 'still waiting'))]);
  });
  expect(first).toBe('ended');
});
