import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { test as base } from './phones';

/** The build that the server under test is serving. */
export const builtFolder = process.env.PARLOUR_DIST ?? 'dist';

/** The address of a script of that build, by its name without the hash. */
export function builtScript(name: string): string {
  const files = readdirSync(`${builtFolder}/assets`);
  const file = files.find((other) => other.startsWith(`${name}-`) && other.endsWith('.js'));
  if (!file) throw new Error(`The build has no ${name}`);
  return `/assets/${file}`;
}

const SUB_PATH = '/games/parlour/';

interface StaticHost extends Disposable {
  url: string;
  missed: string[];
}

/** Serves a build under a sub-path of another origin, with no headers, and the broker of the server under test. */
export async function serveFolder(folder: string, baseURL: string | undefined): Promise<StaticHost> {
  const missed: string[] = [];
  const app = express();
  // A deployer's own settings, in place of the public hosts that the build names.
  app.get(`${SUB_PATH}config.json`, (_request, response) => {
    response.json({ broker: `${baseURL}broker`, iceServers: [] });
  });
  app.use(SUB_PATH, express.static(folder));
  app.use((request, response) => {
    missed.push(request.url);
    response.sendStatus(404);
  });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    missed,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

export const test = base.extend<{ staticHost: StaticHost }>({
  staticHost: async ({ baseURL }, use) => {
    using staticHost = await serveFolder(builtFolder, baseURL);
    await use(staticHost);
  },
});
