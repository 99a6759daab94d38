import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { createSite } from './serve-site';
import { serveText } from './serve-text';

/** Fixed, because a browser keeps a player's history under the site's port. */
const DEFAULT_PORT = 7275;

/** Home networks come first, ahead of those of VPNs and containers. */
export function lanAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const rank = (address: string): number =>
    address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2;
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((first, second) => rank(first) - rank(second));
}

export function describeNetwork(addresses: string[], port: number): string {
  const urls = addresses.map((address) => `http://${address}:${port}/`);
  if (!urls[0]) return serveText.noNetwork;
  return [...urls.map(serveText.network), '', renderUnicodeCompact(urls[0], { border: 2 })].join('\n');
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Resolves once the server is listening. It then runs until the process is told to stop. */
export async function serve({
  port = DEFAULT_PORT,
  host,
}: {
  port: number | undefined;
  host: boolean;
}): Promise<void> {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const folder = resolve(root, process.env.PARLOUR_DIST ?? 'dist');
  if (!existsSync(join(folder, 'index.html'))) fail(serveText.notBuilt(folder));

  const server = createSite(folder);
  try {
    await once(server.listen(port, host ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    fail(code === 'EADDRINUSE' ? serveText.portBusy(port) : serveText.cannotListen(port, message));
  }

  // PeerServer's timers can't be stopped, so the process would never end by itself. It has nothing to save.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));

  const { port: realPort } = server.address() as AddressInfo;
  console.error(serveText.local(`http://localhost:${realPort}/`));
  console.error(host ? describeNetwork(lanAddresses(networkInterfaces()), realPort) : serveText.hostHint);
}
