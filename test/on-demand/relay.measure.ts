// Prints what coturn carries for one guest. It waits on the real clock, since time is what is measured.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expect } from '../e2e/support/phones';
import { test } from './coturn';
import { playMatch, sitDown } from './pure-skill';

const ACTIVITIES: Record<string, (ada: Page, ben: Page) => Promise<unknown>> = {
  'joining and leaving': () => Promise.resolve(),
  'a minute in the lobby': () => sleep(60_000),
  'a match of Pure Skill': playMatch,
};

/** When an allocation ends, coturn logs what it sent to that client. */
function bytesSent(log: string): number {
  return [...log.matchAll(/session \d+: usage: .* sb=(\d+)/g)].reduce(
    (sum, [, bytes]) => sum + Number(bytes),
    0,
  );
}

const count = (log: string, pattern: RegExp) => log.match(pattern)?.length ?? 0;

for (const [name, activity] of Object.entries(ACTIVITIES)) {
  test(`bytes relayed for ${name}`, async ({ relayedPhone, relay }) => {
    const [ada, ben] = [await relayedPhone(), await relayedPhone()];
    await sitDown(ada, ben);
    const began = performance.now();
    await activity(ada, ben);
    const seconds = Math.round((performance.now() - began) / 1000);
    for (const page of [ben, ada]) await page.goto('about:blank');
    await expect
      .poll(() => count(relay.log(), /session \d+: new, /g) - count(relay.log(), /session \d+: delete: /g))
      .toBe(0);
    expect(bytesSent(relay.log())).toBeGreaterThan(0);
    const allocations = count(relay.log(), /session \d+: new, /g);
    console.log(`${name}: ${bytesSent(relay.log())} bytes sent, ${allocations} allocations, ${seconds} s`);
  });
}
