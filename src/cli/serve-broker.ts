import type { IncomingMessage, Server } from 'node:http';
import express, { type Express } from 'express';
import { ExpressPeerServer } from 'peer';
import { WebSocketServer } from 'ws';
import { GuardedSocket, MAX_FRAME } from './serve-socket.ts';

const BROKER_PATH = '/broker';
/** PeerServer counts ids, and one id can have any number of sockets, so the sockets are counted here. */
const MAX_SOCKETS = 5000;

export function isForBroker(request: IncomingMessage): boolean {
  return request.url?.split('?')[0] === `${BROKER_PATH}/peerjs`;
}

/**
 * Puts a PeerServer on `server`, and gives the handler for it and for the `config.json` that points the app
 * at it. Other upgrades are left alone, since one of them is Vite's hot reload.
 */
export function embedBroker(server: Server): Express {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME, WebSocket: GuardedSocket });
  server.on('upgrade', (request, socket, head) => {
    if (!isForBroker(request)) return;
    if (sockets.clients.size >= MAX_SOCKETS) socket.destroy();
    else
      sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
  });

  const broker = ExpressPeerServer(server, { createWebSocketServer: () => sockets });
  // One socket's error is nobody else's concern, but with no listener it would end the process.
  broker.on('error', () => undefined);
  broker.disable('x-powered-by');

  const app = express().disable('x-powered-by');
  app.use(BROKER_PATH, broker);
  app.get('/config.json', (_request, response) => {
    response.set('Cache-Control', 'no-store').json({ broker: `.${BROKER_PATH}`, iceServers: [] });
  });
  return app;
}
