import type { DataConnection } from 'peerjs';
import type { Link } from '../session/ports';
import { Assembler, type Frame, goodbyeFrame, MAX_FRAME, MAX_MESSAGE, toFrames } from './frames';

/** Frames wait here while the channel holds this much, since a browser kills a channel that overflows. */
const CHANNEL_BUFFER = 256 * 1024;
/** A peer this far behind is not reading, and must not fill this device's memory. */
const MAX_WAITING_FRAMES = (8 * MAX_MESSAGE) / MAX_FRAME;
const GOODBYE_TIMEOUT = 10_000;

/** A link of whole messages over an open PeerJS connection. */
export class ChannelLink implements Link {
  readonly #connection: DataConnection;
  readonly #channel: RTCDataChannel;
  readonly #onReleased: () => void;
  readonly #assembler = new Assembler();
  #outbox: Frame[] = [];
  // What arrives before the owner has set its handlers waits for them.
  #inbox: Uint8Array[] = [];
  #onMessage: Link['onMessage'] | undefined;
  #onClose: Link['onClose'] | undefined;
  /** `lost` lasts until the owner has been told. */
  #state: 'open' | 'lost' | 'closed' = 'open';
  #goodbyeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(connection: DataConnection, onReleased: () => void) {
    this.#connection = connection;
    this.#channel = connection.dataChannel;
    this.#onReleased = onReleased;
    this.#channel.bufferedAmountLowThreshold = CHANNEL_BUFFER / 2;
    this.#channel.addEventListener('bufferedamountlow', () => this.#pump());
    connection.on('data', (data) => this.#receive(data));
    connection.on('close', () => this.drop());
  }

  get onMessage(): Link['onMessage'] {
    return this.#onMessage ?? ignore;
  }

  set onMessage(handler: Link['onMessage']) {
    this.#onMessage = handler;
    queueMicrotask(() => this.#deliver());
  }

  get onClose(): Link['onClose'] {
    return this.#onClose ?? ignore;
  }

  set onClose(handler: Link['onClose']) {
    this.#onClose = handler;
    queueMicrotask(() => this.#deliver());
  }

  send(message: Uint8Array): void {
    if (this.#state !== 'open') return;
    this.#outbox.push(...toFrames(message));
    if (this.#outbox.length > MAX_WAITING_FRAMES) this.drop();
    else this.#pump();
  }

  close(): void {
    const wasOpen = this.#state === 'open';
    this.#state = 'closed';
    this.#inbox = [];
    if (!wasOpen) return;
    // Closing the connection now would discard what is on its way, so the other end hangs up instead.
    this.#goodbyeTimer = setTimeout(() => this.drop(), GOODBYE_TIMEOUT);
    this.#outbox.push(goodbyeFrame);
    this.#pump();
  }

  /** Ends the connection at once, without telling the owner. */
  hangUp(): void {
    clearTimeout(this.#goodbyeTimer);
    this.#outbox = [];
    this.#connection.removeAllListeners();
    this.#connection.close();
  }

  /** Ends the connection at once. The owner is told, though never from inside its own call to `send`. */
  drop(): void {
    this.hangUp();
    this.#onReleased();
    if (this.#state === 'open') this.#state = 'lost';
    queueMicrotask(() => this.#deliver());
  }

  #pump(): void {
    while (this.#channel.readyState === 'open' && this.#channel.bufferedAmount < CHANNEL_BUFFER) {
      const frame = this.#outbox.shift();
      if (!frame) return;
      try {
        this.#channel.send(frame);
      } catch {
        this.drop();
      }
    }
  }

  #receive(data: unknown): void {
    const taken = data instanceof ArrayBuffer ? this.#assembler.take(new Uint8Array(data)) : 'malformed';
    if (taken === 'goodbye' || taken === 'malformed') this.drop();
    else if (taken !== 'partial' && this.#state === 'open') {
      this.#inbox.push(taken);
      this.#deliver();
    }
  }

  #deliver(): void {
    while (this.#onMessage) {
      const message = this.#inbox.shift();
      if (!message) break;
      this.#onMessage(message);
    }
    if (this.#state !== 'lost' || this.#inbox.length > 0 || !this.#onClose) return;
    this.#state = 'closed';
    this.#onClose();
  }
}

function ignore(): void {}
