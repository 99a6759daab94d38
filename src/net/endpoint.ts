import type { DataConnection } from 'peerjs';
import type { Link } from '../session/ports';
import { PATH_TIMEOUT } from './dial';
import { ChannelLink } from './link';
import { Registration } from './registration';
import type { NetworkSettings } from './settings';

/** Twice what the largest table needs when all its guests come back at once. */
const MAX_HALF_OPEN = 64;

/** One id at the broker, with the connections that were made through it. */
export class Endpoint {
  readonly registration: Registration;
  readonly #links = new Set<ChannelLink>();
  readonly #halfOpen = new Map<DataConnection, ReturnType<typeof setTimeout>>();

  /** Without `onLink` it only dials. */
  constructor(id: string, settings: NetworkSettings, onLink?: (link: Link) => void) {
    this.registration = new Registration(id, settings, (peer) => {
      peer.on('connection', (connection) => {
        if (onLink && connection.serialization === 'raw' && connection.reliable)
          this.#answer(connection, onLink);
        else connection.close();
      });
    });
  }

  toLink(connection: DataConnection): Link {
    const link: ChannelLink = new ChannelLink(connection, () => this.#links.delete(link));
    this.#links.add(link);
    return link;
  }

  /** Hanging up tells the other ends at once. This end hears of it only if the page comes back. */
  suspend(): void {
    for (const link of this.#links) link.hangUp();
    for (const connection of this.#halfOpen.keys()) this.#abandon(connection);
    this.registration.suspend();
  }

  resume(): void {
    for (const link of this.#links) link.drop();
    this.registration.resume();
  }

  close(): void {
    this.registration.end();
    for (const link of this.#links) link.close();
    for (const connection of this.#halfOpen.keys()) this.#abandon(connection);
  }

  #answer(connection: DataConnection, onLink: (link: Link) => void): void {
    // A caller that gave up says nothing, so the oldest offer is the likeliest to be dead.
    const [oldest] = this.#halfOpen.keys();
    if (oldest && this.#halfOpen.size >= MAX_HALF_OPEN) this.#abandon(oldest);
    const timer = setTimeout(() => this.#abandon(connection), PATH_TIMEOUT);
    this.#halfOpen.set(connection, timer);
    connection.once('open', () => {
      clearTimeout(timer);
      this.#halfOpen.delete(connection);
      onLink(this.toLink(connection));
    });
  }

  #abandon(connection: DataConnection): void {
    clearTimeout(this.#halfOpen.get(connection));
    this.#halfOpen.delete(connection);
    connection.close();
  }
}
