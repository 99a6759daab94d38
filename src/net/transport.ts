import type { DialFailure, Link, Listener, ListenStatus, Transport } from '../session/ports';
import { dial } from './dial';
import { Endpoint } from './endpoint';
import { randomId, type RegistrationEvent } from './registration';
import { type NetworkSettings, wantsRelay } from './settings';

const LISTEN_STATUS: Record<RegistrationEvent, ListenStatus> = {
  open: 'listening',
  taken: 'taken',
  stalled: 'offline',
  lost: 'offline',
};

class PeerTransport implements Transport {
  readonly #settings: NetworkSettings;
  readonly #endpoints = new Set<Endpoint>();
  readonly #dials = new Set<AbortController>();
  readonly #lifetime = new AbortController();
  #dialler: Endpoint | undefined;

  constructor(settings: NetworkSettings) {
    this.#settings = settings;
    this.#on(window, 'pagehide', (endpoint) => endpoint.suspend());
    this.#on(window, 'pageshow', (endpoint, event) => {
      if (event instanceof PageTransitionEvent && event.persisted) endpoint.resume();
    });
    this.#on(window, 'online', ({ registration }) => registration.refresh());
    this.#on(document, 'visibilitychange', ({ registration }) => {
      if (!document.hidden) registration.hurry();
    });
  }

  listen(address: string, onLink: (link: Link) => void, onStatus: (status: ListenStatus) => void): Listener {
    const endpoint = new Endpoint(address, this.#settings, onLink);
    let reported: ListenStatus | undefined;
    endpoint.registration.watch((event) => {
      const status = LISTEN_STATUS[event];
      if (status === reported) return;
      reported = status;
      onStatus(status);
    });
    this.#endpoints.add(endpoint);
    const close = (): void => {
      this.#endpoints.delete(endpoint);
      endpoint.close();
    };
    if (this.#lifetime.signal.aborted) close();
    return { close };
  }

  async dial(address: string, signal: AbortSignal): Promise<Link | DialFailure> {
    if (signal.aborted || this.#lifetime.signal.aborted) return 'broker';
    const dialler = (this.#dialler ??= new Endpoint(randomId(), this.#settings));
    this.#endpoints.add(dialler);

    const attempt = new AbortController();
    signal.addEventListener('abort', () => attempt.abort(), { signal: attempt.signal });
    this.#dials.add(attempt);
    const outcome = await dial({
      registration: dialler.registration,
      address,
      signal: attempt.signal,
      noPath: wantsRelay(this.#settings) ? 'relay' : 'path',
      toLink: (connection) => dialler.toLink(connection),
    });
    this.#dials.delete(attempt);
    // The silence may be this device's own socket, dead since its network changed.
    if (outcome === 'silent' && !attempt.signal.aborted && this.#dials.size === 0)
      dialler.registration.refresh();
    attempt.abort();
    return outcome;
  }

  close(): void {
    this.#lifetime.abort();
    for (const attempt of this.#dials) attempt.abort();
    for (const endpoint of this.#endpoints) endpoint.close();
    this.#endpoints.clear();
  }

  #on(target: EventTarget, type: string, handle: (endpoint: Endpoint, event: Event) => void): void {
    const listener = (event: Event): void => {
      for (const endpoint of [...this.#endpoints]) handle(endpoint, event);
    };
    target.addEventListener(type, listener, { signal: this.#lifetime.signal });
  }
}

/** Nothing is contacted until the first `listen` or `dial`. */
export function createTransport(settings: NetworkSettings): Transport {
  return new PeerTransport(settings);
}
