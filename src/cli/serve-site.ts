import { createServer, type Server } from 'node:http';
import { join, posix, sep } from 'node:path';
import express, { type NextFunction, type Request, type Response } from 'express';
import { embedBroker, isForBroker } from './serve-broker';
import { HEADER_POLICY } from './serve-policy';

/** The files in `folder` and a broker, on one server that is not yet listening. */
export function createSite(folder: string): Server {
  const server = createServer();
  const app = embedBroker(server);
  const hashedFiles = join(folder, 'assets') + sep;

  app.use((request, response, next) => {
    // The built config.json names public hosts, so no other spelling of its path may reach it.
    if (posix.basename(decodeURIComponent(request.path)).toLowerCase() === 'config.json')
      response.sendStatus(404);
    else next();
  });
  app.use(
    express.static(folder, {
      dotfiles: 'ignore',
      redirect: false,
      setHeaders(response, file) {
        const forever = file.startsWith(hashedFiles);
        response.setHeader('Cache-Control', forever ? 'public, max-age=31536000, immutable' : 'no-cache');
        response.setHeader('Content-Security-Policy', HEADER_POLICY);
        response.setHeader('X-Content-Type-Options', 'nosniff');
      },
    }),
  );
  // Express's own error page shows a stack trace. It knows an error handler by its four parameters.
  app.use((_error: unknown, _request: Request, response: Response, _next: NextFunction) => {
    if (response.headersSent) response.destroy();
    else response.sendStatus(400);
  });

  server.on('request', app);
  server.on('upgrade', (request, socket) => {
    if (!isForBroker(request)) socket.destroy();
  });
  return server;
}
