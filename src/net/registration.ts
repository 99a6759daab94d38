import { Peer, type PeerJSOption } from 'peerjs';
import type { NetworkSettings } from './settings';

const FIRST_RETRY = 250;
const LONGEST_RETRY = 8000;
export const OPEN_TIMEOUT = 10_000;
/**
 * A broker that still holds this peer's old socket accepts the new one but never says so. Hanging up frees
 * the id, so the first try at coming back is given up early.
 */
const RECLAIM_TIMEOUT = 3000;

/** After `stalled`, the broker said nothing in time; after `lost`, it refused or hung up. */
export type RegistrationEvent = 'open' | 'stalled' | 'lost' | 'taken';

type State = 'waiting' | 'connecting' | 'open' | 'suspended' | 'ended';

/** Ids may hold only letters and digits. They prove nothing, so they need only differ. */
export function randomId(): string {
  return Array.from({ length: 32 }, () => Math.floor(Math.random() * 16).toString(16)).join('');
}

/** Names every option whose default is a public host. */
function peerOptions({ broker, iceServers, relayOnly }: NetworkSettings): PeerJSOption {
  const url = new URL(broker);
  const secure = url.protocol === 'https:';
  return {
    host: url.hostname,
    port: Number(url.port || (secure ? 443 : 80)),
    path: url.pathname,
    secure,
    // PeerJS calls this deprecated, but a PeerServer run with a key still demands it.
    key: encodeURIComponent(url.searchParams.get('key') ?? 'peerjs'),
    config: { iceServers, iceTransportPolicy: relayOnly ? 'relay' : 'all' },
  };
}

/** Keeps one id registered with the broker. Losing the broker leaves the peer's connections alone. */
export class Registration {
  readonly #id: string;
  readonly #settings: NetworkSettings;
  readonly #onPeer: (peer: Peer) => void;
  readonly #watchers = new Set<(event: RegistrationEvent) => void>();
  #peer: Peer | undefined;
  #state: State = 'waiting';
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onPeer` is given each new Peer: PeerJS destroys one whose first try is refused. */
  constructor(id: string, settings: NetworkSettings, onPeer: (peer: Peer) => void) {
    this.#id = id;
    this.#settings = settings;
    this.#onPeer = onPeer;
    queueMicrotask(() => this.hurry());
  }

  /** PeerJS loses a dial that is made before the broker has answered, so until then there is no Peer. */
  get openPeer(): Peer | undefined {
    return this.#state === 'open' ? this.#peer : undefined;
  }

  /** Gives a function that ends the watch. */
  watch(watcher: (event: RegistrationEvent) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Skips the rest of the wait before the next try. */
  hurry(): void {
    if (this.#state === 'waiting') this.#connect();
  }

  /** Replaces a socket that may have died without a word. */
  refresh(): void {
    if (this.#state === 'open') this.#retry('lost');
    else this.hurry();
  }

  suspend(): void {
    if (this.#state === 'ended') return;
    this.#enter('suspended');
    this.#peer?.destroy();
    this.#tell('lost');
  }

  resume(): void {
    if (this.#state === 'suspended') this.#connect();
  }

  /** Gives up the id. Connections are left to their links, which may still have something to send. */
  end(): void {
    this.#enter('ended');
    this.#peer?.disconnect();
  }

  #connect(): void {
    const returning = this.#peer?.destroyed === false && this.#failures === 1;
    this.#enter('connecting');
    this.#timer = setTimeout(() => this.#retry('stalled'), returning ? RECLAIM_TIMEOUT : OPEN_TIMEOUT);
    try {
      if (this.#peer && !this.#peer.destroyed) this.#peer.reconnect();
      else this.#peer = this.#createPeer();
    } catch {
      // The URL is malformed, or the browser forbids it, as it does a plain socket on a secure page.
      this.#retry('lost');
    }
  }

  #createPeer(): Peer {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- PeerJS types plain options as a class.
    const peer = new Peer(this.#id, peerOptions(this.#settings));
    peer.on('open', () => {
      this.#enter('open');
      this.#failures = 0;
      this.#tell('open');
    });
    peer.on('disconnected', () => {
      if (this.#state === 'open' || this.#state === 'connecting') this.#retry('lost');
    });
    peer.on('error', ({ type }) => {
      if (type !== 'unavailable-id') return;
      this.#enter('ended');
      this.#tell('taken');
    });
    peer.on('call', (call) => call.close());
    this.#onPeer(peer);
    return peer;
  }

  #retry(event: 'stalled' | 'lost'): void {
    this.#enter('waiting');
    this.#peer?.disconnect();
    // The spread keeps a whole room of phones from coming back at the same instant.
    const delay = Math.min(FIRST_RETRY * 2 ** this.#failures, LONGEST_RETRY) * (1 + Math.random() / 4);
    this.#failures += 1;
    this.#timer = setTimeout(() => this.#connect(), delay);
    this.#tell(event);
  }

  #enter(state: State): void {
    clearTimeout(this.#timer);
    this.#state = state;
  }

  #tell(event: RegistrationEvent): void {
    for (const watcher of [...this.#watchers]) watcher(event);
  }
}
