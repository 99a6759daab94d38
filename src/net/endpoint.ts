import type { DataConnection } from 'peerjs';
import type { Link } from '../session/ports';
import { PATH_TIMEOUT } from './dial';
import { countConnection } from './garbage';
import { ChannelLink } from './link';
import { Registration } from './registration';
import type { NetworkSettings } from './settings';

/** Twice what the largest table needs when all its guests come back at once. */
const MAX_HALF_OPEN = 64;
/** Room for all whom a table admits, and for some dead links that have not yet been noticed. */
const MAX_LINKS = 160;
/** A caller has use for one. Its others are those that it gave up without a word. */
const MAX_PER_CALLER = 8;

/** One id at the broker, with the connections that were made through it. */
export class Endpoint {
  readonly registration: Registration;
  readonly #links = new Map<DataConnection, ChannelLink>();
  readonly #halfOpen = new Map<DataConnection, ReturnType<typeof setTimeout>>();

  /** Without `onLink` it only dials. */
  constructor(id: string, settings: NetworkSettings, onLink?: (link: Link) => void) {
    this.registration = new Registration(id, settings, (peer) => {
      peer.on('connection', (connection) => {
        countConnection();
        if (onLink && connection.serialization === 'raw' && connection.reliable)
          this.#answer(connection, onLink);
        else connection.close();
      });
    });
  }

  toLink(connection: DataConnection): Link {
    const link = new ChannelLink(connection, () => this.#links.delete(connection));
    this.#links.set(connection, link);
    return link;
  }

  /** Hanging up tells the other ends at once. This end hears of it only if the page comes back. */
  suspend(): void {
    for (const link of this.#links.values()) link.hangUp();
    for (const connection of this.#halfOpen.keys()) this.#abandon(connection);
    this.registration.suspend();
  }

  resume(): void {
    for (const link of this.#links.values()) link.drop();
    this.registration.resume();
  }

  close(): void {
    this.registration.end();
    for (const link of this.#links.values()) link.close();
    for (const connection of this.#halfOpen.keys()) this.#abandon(connection);
  }

  #answer(connection: DataConnection, onLink: (link: Link) => void): void {
    this.#makeRoomFor(connection.peer);
    const timer = setTimeout(() => this.#abandon(connection), PATH_TIMEOUT);
    this.#halfOpen.set(connection, timer);
    connection.once('open', () => {
      clearTimeout(timer);
      this.#halfOpen.delete(connection);
      // Those who are at the table keep their places.
      if (this.#links.size >= MAX_LINKS) connection.close();
      else onLink(this.toLink(connection));
    });
  }

  /** The oldest is the likeliest to be dead. A caller's own go first, so that it can't push out others. */
  #makeRoomFor(caller: string): void {
    const own = [...this.#links.keys(), ...this.#halfOpen.keys()].filter(({ peer }) => peer === caller);
    const [oldestOwn] = own;
    if (oldestOwn && own.length >= MAX_PER_CALLER) this.#abandon(oldestOwn);
    const [oldest] = this.#halfOpen.keys();
    if (oldest && this.#halfOpen.size >= MAX_HALF_OPEN) this.#abandon(oldest);
  }

  #abandon(connection: DataConnection): void {
    clearTimeout(this.#halfOpen.get(connection));
    this.#halfOpen.delete(connection);
    this.#links.get(connection)?.drop();
    connection.close();
  }
}
