import { check, dial, listen } from '../e2e/support/bench';
import { expect } from '../e2e/support/phones';
import { test } from './coturn';
import { playMatch, sitDown } from './pure-skill';

test('two phones play Pure Skill through the relay alone', async ({ relayedPhone, relay }) => {
  const [ada, ben] = [await relayedPhone(), await relayedPhone()];
  await sitDown(ada, ben);
  expect((await playMatch(ada, ben)).standings).toHaveLength(3);
  await expect.poll(relay.log).toContain('CHANNEL_BIND processed, success');
});

test('the connection check passes a working relay', async ({ newBench, relay }) => {
  const report = await check(await newBench({ iceServers: [relay.server] }));
  expect(report).toEqual({ broker: 'passed', address: 'passed', path: 'passed', relay: 'passed' });
});

test('a wrong password fails at the relay, in a dial and in the check', async ({ newBench, relay }) => {
  const host = await newBench({ iceServers: [relay.server], relayOnly: true });
  const guest = await newBench({ iceServers: [{ ...relay.server, credential: 'wrong' }], relayOnly: true });
  expect(await Promise.all([dial(guest, await listen(host)), check(guest)])).toEqual([
    'relay',
    { broker: 'passed', address: 'passed', path: 'unconfigured', relay: 'failed' },
  ]);
});
