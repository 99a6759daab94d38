import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base } from '../e2e/support/bench';
import { expect } from '../e2e/support/phones';
import { openApp } from '../e2e/support/table';

interface Relay {
  server: RTCIceServer;
  /** What coturn has logged so far. */
  log(): string;
}

const LOOPBACK_ONLY = [
  ...['-n', '--listening-ip=127.0.0.1', '--relay-ip=127.0.0.1', '--allow-loopback-peers'],
  ...['--lt-cred-mech', '--user=u:p', '--realm=test', '--no-tls', '--no-dtls', '--no-cli'],
  ...['--verbose', '--log-file=stdout'],
];

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

export const test = base.extend<{ relay: Relay; relayedPhone: () => Promise<Page> }>({
  /** Debian's coturn, on the port after the server's. */
  relay: async ({ baseURL }, use) => {
    const port = Number(new URL(String(baseURL)).port) + 1;
    const folder = mkdtempSync(join(tmpdir(), 'parlour-coturn-'));
    const files = [`--pidfile=${join(folder, 'pid')}`, `--db=${join(folder, 'db')}`];
    const coturn = spawn('turnserver', [...LOOPBACK_ONLY, ...files, `--listening-port=${port}`]);
    let log = '';
    coturn.stdout.on('data', (text) => (log += text));
    try {
      await once(coturn, 'spawn').catch((cause) => {
        throw new Error('This needs coturn: apt-get install coturn', { cause });
      });
      await expect.poll(() => isListening(port)).toBe(true);
      await use({
        server: { urls: `turn:127.0.0.1:${port}`, username: 'u', credential: 'p' },
        log: () => log,
      });
    } finally {
      coturn.kill('SIGKILL');
      rmSync(folder, { recursive: true });
    }
  },
  /** A phone at the home screen of a deployment that allows only the relay. */
  relayedPhone: ({ newPhone, relay }, use) =>
    use(async () => {
      const page = await newPhone();
      const json = { broker: './broker', iceServers: [relay.server], relayOnly: true };
      await page.context().route('**/config.json', (route) => route.fulfill({ json }));
      await openApp(page);
      return page;
    }),
});
