// Drives the network code in real browsers, with no app around it.
import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { NetworkSettings } from '../../../src/net/settings';
import { startBrokerProxy } from './broker-proxy';
import { test as base, expect, type PhoneOptions } from './phones';

export const newAddress = () => randomBytes(16).toString('hex');
let benchScript: Promise<string> | undefined;

/** One script that a page can evaluate. */
export async function bundle(entry: string) {
  const lib = { entry, formats: ['iife' as const], name: 'unused' };
  const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

type Options = PhoneOptions & Partial<NetworkSettings>;

export const test = base.extend<{
  newBench: (options?: Options) => Promise<Page>;
  brokerProxy: Awaited<ReturnType<typeof startBrokerProxy>>;
}>({
  newBench: ({ newPhone }, use) =>
    use(async ({ insecure, ...settings } = {}) => {
      const page = await newPhone({ insecure });
      // Any page of the site will do, so long as it is not the app.
      await page.goto('./broker/peerjs/id');
      await page.evaluate(await (benchScript ??= bundle('test/e2e/support/transport-bench.ts')));
      const broker = new URL('/broker', page.url()).href;
      await page.evaluate((all) => startBench(all), {
        broker,
        iceServers: [],
        relayOnly: false,
        ...settings,
      });
      return page;
    }),
  brokerProxy: async ({ baseURL }, use) => {
    const brokerProxy = await startBrokerProxy(Number(new URL(baseURL ?? '').port));
    await use(brokerProxy);
    brokerProxy.stop();
  },
});

export const heard = (page: Page) => expect.poll(() => page.evaluate(() => bench.heard));
export const statuses = (page: Page) => expect.poll(() => page.evaluate(() => bench.statuses));
export const liveConnections = (page: Page) =>
  expect.poll(() => page.evaluate(() => bench.liveConnections()));
export const dial = (page: Page, address: string) => page.evaluate((to) => bench.dial(to), address);
export const send = (page: Page, lengths: number[]) => page.evaluate((all) => bench.send(all), lengths);

export async function listen(page: Page, greeting: number[] = []) {
  const address = newAddress();
  await page.evaluate((given) => bench.listen(given.address, given.greeting), { address, greeting });
  await statuses(page).toEqual(['listening']);
  return address;
}

export const check = (page: Page) => page.evaluate(() => bench.check());
