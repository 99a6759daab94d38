import type { IncomingMessage, Server } from 'node:http';
import express, { type Express } from 'express';
import { ExpressPeerServer } from 'peer';
import * as v from 'valibot';
import { WebSocketServer } from 'ws';

const BROKER_PATH = '/broker';
/** An offer, the longest thing that a peer sends, takes a few kilobytes. */
const MAX_FRAME = 64 * 1024;

const frameSchema = v.object({ type: v.string(), dst: v.optional(v.string()) });

export function isForBroker(request: IncomingMessage): boolean {
  return request.url?.split('?')[0] === `${BROKER_PATH}/peerjs`;
}

/**
 * Puts a PeerServer on `server`, and gives the handler for it and for the `config.json` that points the app
 * at it. Other upgrades are left alone, since one of them is Vite's hot reload.
 */
export function embedBroker(server: Server): Express {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME });
  server.on('upgrade', (request, socket, head) => {
    if (!isForBroker(request)) return;
    sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
  });

  const broker = ExpressPeerServer(server, { createWebSocketServer: () => sockets });
  // PeerServer catches what is thrown here and drops the frame. Unchecked, an address that is not a string
  // would crash it seconds later, from a timer.
  broker.on('message', (_client, frame) => v.assert(frameSchema, frame));
  // One sender's junk is nobody else's concern, but with no listener it would end the process.
  broker.on('error', () => undefined);
  broker.disable('x-powered-by');

  const app = express().disable('x-powered-by');
  app.use(BROKER_PATH, broker);
  app.get('/config.json', (_request, response) => {
    response.set('Cache-Control', 'no-store').json({ broker: `.${BROKER_PATH}`, iceServers: [] });
  });
  return app;
}
