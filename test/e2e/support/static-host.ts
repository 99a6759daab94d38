import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { test as base } from './phones';

/** The build that the server under test is serving. */
export const builtFolder = process.env.PARLOUR_DIST ?? 'dist';

const SUB_PATH = '/games/parlour/';

export const test = base.extend<{ staticHost: { url: string; missed: string[] } }>({
  /** The build under a sub-path of another origin, with no headers and no broker of its own. */
  staticHost: async ({ baseURL }, use) => {
    const missed: string[] = [];
    const app = express();
    // A deployer's own settings, in place of the public hosts that the build names.
    app.get(`${SUB_PATH}config.json`, (_request, response) => {
      response.json({ broker: `${baseURL}broker`, iceServers: [] });
    });
    app.use(SUB_PATH, express.static(builtFolder));
    app.use((request, response) => {
      missed.push(request.url);
      response.sendStatus(404);
    });
    const server = app.listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`, missed });
    server.close();
    server.closeAllConnections();
  },
});
