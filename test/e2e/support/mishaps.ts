// What befalls phones and servers on a game night.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { test as base } from './phones';

/** Opens the table again in a new page of the same phone. */
export type Reopen = () => Promise<Page>;

function reopener(page: Page): Reopen {
  const [url, context] = [page.url(), page.context()];
  return async () => {
    const reopened = await context.newPage();
    await reopened.emulateMedia({ reducedMotion: 'reduce' });
    await reopened.goto(url);
    return reopened;
  };
}

/** Ends the page's process, so that none of its code runs again and its peers get no goodbye. */
export async function kill(page: Page): Promise<Reopen> {
  const reopen = reopener(page);
  const tools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  // Nothing is left to answer the command.
  tools.send('Page.crash').catch(() => undefined);
  await crashed;
  await page.close();
  return reopen;
}

export async function closeTab(page: Page): Promise<Reopen> {
  const reopen = reopener(page);
  await page.close();
  return reopen;
}

/** Stops the page's script while its connections stay open, as on a locked phone. Gives the way to wake it. */
export async function sleep(page: Page): Promise<() => Promise<void>> {
  const tools = await page.context().newCDPSession(page);
  const paused = new Promise((resolve) => tools.once('Debugger.paused', resolve));
  await tools.send('Debugger.enable');
  await tools.send('Debugger.pause');
  await paused;
  return async () => {
    await tools.send('Debugger.resume');
    await tools.detach();
  };
}

/** The app and its broker in a process that one test may kill. It comes back on the same port. */
class OwnServer {
  private process: ChildProcess | undefined;
  private port = '0';

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start(): Promise<void> {
    const started = spawn(process.execPath, ['build/cli/main.js', 'serve', '--port', this.port]);
    this.process = started;
    const greeting = String(await once(started.stderr, 'data'));
    const port = /localhost:(\d+)/.exec(greeting)?.[1];
    if (!port) throw new Error(greeting);
    this.port = port;
  }

  async kill(): Promise<void> {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }
}

export const test = base.extend<{ ownServer: OwnServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  ownServer: async ({}, use) => {
    const server = new OwnServer();
    await server.start();
    await use(server);
    await server.kill();
  },
});
