import { MAX_FRAME, MAX_MESSAGE } from '../../src/net/frames';
import { dial, heard, listen, liveConnections, newAddress, send, statuses, test } from './support/bench';
import { expect } from './support/phones';

test('messages of every size cross whole and in order, on plain http too', async ({ newBench }) => {
  const [host, guest] = [await newBench(), await newBench({ insecure: true })];
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
  expect(await dial(guest, await listen(host))).toBe('linked');
  // Together these are more than a channel will buffer.
  const lengths = [0, 1, 16_383, 16_384, 300_000, ...Array(5).fill(MAX_MESSAGE), 2];
  await send(guest, lengths);
  await heard(host).toEqual(lengths);
  await send(host, [MAX_MESSAGE, 3]);
  await heard(guest).toEqual([MAX_MESSAGE, 3]);
});

test('what arrives before the handlers are set waits for them', async ({ newBench }) => {
  const [host, guest] = [await newBench(), await newBench()];
  await guest.evaluate((to) => bench.dial(to, { attending: false }), await listen(host, [5, 6]));
  await expect.poll(() => host.evaluate(() => bench.links.length)).toBe(1);
  await host.evaluate(() => bench.links[0].close());
  await liveConnections(guest).toBe(0);
  await guest.evaluate(() => bench.attend(bench.links[0]));
  await heard(guest).toEqual([5, 6, 'closed']);
});

test('a listener that closes lets its last words out, and frees its address', async ({ newBench }) => {
  const [host, guest] = [await newBench(), await newBench()];
  const address = await listen(host, [1]);
  await dial(guest, address);
  await heard(guest).toEqual([1]);
  await host.evaluate(() => {
    bench.send([2_000_000, 7]);
    bench.listeners[0].close();
  });
  await heard(guest).toEqual([1, 2_000_000, 7, 'closed']);
  await liveConnections(host).toBe(0);
  await heard(host).toEqual([]);
  await guest.evaluate((at) => bench.listen(at), address);
  await statuses(guest).toEqual(['listening']);
});

test('an address in use is taken', async ({ newBench }) => {
  const [first, second] = [await newBench(), await newBench()];
  await second.evaluate((at) => bench.listen(at), await listen(first));
  await statuses(second).toEqual(['taken']);
});

test('dials run together, each gets its own answer, and none leaks', async ({ newBench }) => {
  const [host, sleeper, guest] = [await newBench(), await newBench(), await newBench()];
  const addresses = [newAddress(), await listen(host), await listen(sleeper), newAddress()];
  const tools = await sleeper.context().newCDPSession(sleeper);
  await tools.send('Debugger.enable');
  await tools.send('Debugger.pause');
  const outcomes = await guest.evaluate((all) => Promise.all(all.map((to) => bench.dial(to))), addresses);
  expect(outcomes).toEqual(['absent', 'linked', 'silent', 'absent']);
  await liveConnections(guest).toBe(1);
  await send(guest, [4]);
  await heard(host).toEqual([4]);
  expect(await dial(guest, addresses[1])).toBe('linked');
});

test('the losers of a race are aborted and closed', async ({ newBench }) => {
  const [host, guest] = [await newBench(), await newBench()];
  const outcomes = await guest.evaluate(
    async (addresses) => {
      const race = new AbortController();
      const dials = addresses.map((to) => bench.dial(to, { signal: race.signal }));
      await Promise.race(dials);
      race.abort();
      return Promise.all(dials);
    },
    [newAddress(), await listen(host), newAddress()],
  );
  expect(outcomes).toEqual(['silent', 'linked', 'silent']);
  await liveConnections(guest).toBe(1);
  await send(guest, [4]);
  await heard(host).toEqual([4]);
});

test('an answer with no path says whether a relay was wanted', async ({ newBench }) => {
  // With no relay to use, a relay-only device offers no path at all.
  const host = await newBench({ relayOnly: true });
  const guests = [await newBench(), await newBench({ relayOnly: true })];
  const address = await listen(host);
  expect(await Promise.all(guests.map((guest) => dial(guest, address)))).toEqual(['path', 'relay']);
  for (const page of [host, ...guests]) await liveConnections(page).toBe(0);
});

test('a dial waits for a slow broker, and names one that is down or malformed', async ({
  newBench,
  brokerProxy,
}) => {
  const [host, guest] = [await newBench(), await newBench({ broker: brokerProxy.url })];
  const address = await listen(host);
  expect(await dial(await newBench({ broker: 'not a URL' }), address)).toBe('broker');
  brokerProxy.goDown();
  expect(await dial(guest, address)).toBe('broker');
  brokerProxy.hold();
  const outcome = dial(guest, address);
  await expect.poll(brokerProxy.heldCount).toBeGreaterThan(0);
  brokerProxy.comeBack();
  expect(await outcome).toBe('linked');
});

test('links outlast the broker, and a listener returns with it', async ({ newBench, brokerProxy }) => {
  const [host, guest] = [
    await newBench({ broker: brokerProxy.url }),
    await newBench({ broker: brokerProxy.url }),
  ];
  const address = await listen(host);
  await dial(guest, address);
  brokerProxy.goDown();
  await statuses(host).toEqual(['listening', 'offline']);
  await send(guest, [8]);
  await heard(host).toEqual([8]);
  brokerProxy.comeBack();
  await statuses(host).toEqual(['listening', 'offline', 'listening']);
  expect(await dial(guest, address)).toBe('linked');
  await heard(guest).toEqual([]);
});

test('a listener gets its address back from a broker that missed its leaving', async ({
  newBench,
  brokerProxy,
}) => {
  const [host, guest] = [await newBench({ broker: brokerProxy.url }), await newBench()];
  const address = await listen(host);
  brokerProxy.cutPhoneSide();
  await statuses(host).toEqual(['listening', 'offline', 'listening']);
  expect(await dial(guest, address)).toBe('linked');
});

test('a page that is put away hangs up, and listens again if it is brought back', async ({ newBench }) => {
  const [host, guest] = [await newBench(), await newBench()];
  const address = await listen(host, [1]);
  await dial(guest, address);
  await heard(guest).toEqual([1]);
  // Playwright turns the back-forward cache off, so its two events are sent by hand.
  const signal = (type: string) =>
    host.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);
  await signal('pagehide');
  await heard(guest).toEqual([1, 'closed']);
  await heard(host).toEqual([]);
  await signal('pageshow');
  await heard(host).toEqual(['closed']);
  await statuses(host).toEqual(['listening', 'offline', 'listening']);
  expect(await dial(guest, address)).toBe('linked');
});

test('a guest hears when the host reloads', async ({ newBench }) => {
  const [host, guest] = [await newBench(), await newBench()];
  await dial(guest, await listen(host, [1]));
  await heard(guest).toEqual([1]);
  await host.reload();
  await heard(guest).toEqual([1, 'closed']);
});

test('an address stays held by a peer that vanished, and dials to it end', async ({
  newBench,
  brokerProxy,
}) => {
  const [vanished, successor] = [await newBench({ broker: brokerProxy.url }), await newBench()];
  const address = await listen(vanished);
  brokerProxy.hold();
  brokerProxy.cutPhoneSide();
  await successor.evaluate((at) => bench.listen(at), address);
  await statuses(successor).toEqual(['taken']);
  expect(await dial(successor, address)).toBe('silent');
});

test('a dial still works after more failures than a browser allows connections', async ({ newBench }) => {
  const [host, guest] = [await newBench(), await newBench()];
  const address = await listen(host);
  await dial(guest, address);
  await guest.evaluate(async (nobody) => {
    for (let count = 0; count < 1100; count++) {
      const attempt = new AbortController();
      const outcome = bench.dial(nobody, { signal: attempt.signal });
      attempt.abort();
      await outcome;
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, newAddress());
  expect(await guest.evaluate(() => bench.connectionsMade())).toBeGreaterThan(1100);
  expect(await dial(guest, address)).toBe('linked');
  await liveConnections(guest).toBe(2);
});

test('a bad frame drops only its sender', async ({ newBench }) => {
  const [host, good, bad] = [await newBench(), await newBench(), await newBench()];
  const address = await listen(host, [1]);
  await dial(good, address);
  const junk = [
    ['text'],
    [{ kind: 9, length: 2 }],
    [{ kind: 1, length: MAX_FRAME + 1 }],
    Array(MAX_MESSAGE / MAX_FRAME + 1).fill({ kind: 0, length: MAX_FRAME }),
  ];
  for (const [index, frames] of junk.entries()) {
    await dial(bad, address);
    await expect.poll(() => host.evaluate(() => bench.links.length)).toBe(index + 2);
    await bad.evaluate((all) => bench.sendRaw(all), frames);
    await heard(host).toEqual(Array(index + 1).fill('closed'));
  }
  await liveConnections(host).toBe(1);
  await send(good, [4]);
  await heard(host).toEqual([...junk.map(() => 'closed'), 4]);
  await heard(good).toEqual([1]);
});

test('a caller that keeps dialling loses its own oldest links, and nobody else does', async ({
  newBench,
}) => {
  const [host, good, greedy] = [await newBench(), await newBench(), await newBench()];
  const address = await listen(host);
  await dial(good, address);
  for (let count = 0; count < 10; count++) await dial(greedy, address);
  await liveConnections(host).toBe(1 + 8);
  await send(good, [4]);
  await heard(host).toEqual(['closed', 'closed', 4]);
});
