import { concat } from '../../crypto/bytes';
import { Cipher } from '../../crypto/cipher';
import { decode, encode } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import type { Clock, Link } from '../ports';
import { QUIET } from './heartbeat';
import { CREDIT, CREDIT_PER_SECOND, MAX_HANDSHAKE_BYTES, MAX_MESSAGE_BYTES, priceOf } from './limits';
import { messageSchema, type Message } from './messages';
import { Shorthand } from './shorthand';

/** Each message goes behind the low two bytes of its number. */
const NUMBER_MASK = 0xffff;

/**
 * A link that carries parsed messages, each once and in order. A peer that skips one, sends anything else, or
 * goes over a limit is cut off.
 */
export class Channel {
  onMessage: (message: Message) => void = () => undefined;
  /** Called once, when the link ends for any reason but `close`. */
  onClose: () => void = () => undefined;
  open = true;
  /** In milliseconds, by the last ping. */
  roundTrip = 0;
  private heardAt: number;
  /** The peer's clock less this device's, as its last ping made it seem. */
  private skew: number | undefined;
  private sent = 0;
  private received = 0;
  private credit = CREDIT;
  private ciphers: { outward: Cipher; inward: Cipher } | undefined;
  private readonly shorthands = { outward: new Shorthand(), inward: new Shorthand() };
  /** Pings count from here, which takes fewer bytes than the date. */
  private readonly openedAt: number;

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
    readonly side: 'caller' | 'called',
  ) {
    this.heardAt = this.openedAt = clock.now();
    link.onClose = () => this.lose();
    link.onMessage = (bytes) => {
      if (this.open && !this.receive(bytes)) this.lose();
    };
  }

  /** The milliseconds since the peer last spoke. */
  get silence(): number {
    return Math.abs(this.clock.now() - this.heardAt);
  }

  get live(): boolean {
    return this.open && this.silence < QUIET;
  }

  /**
   * Encrypts all that follows. WebRTC hides a link from outsiders, but anyone who has the code could answer at
   * one of the table's addresses, pass the handshake along, and read a friend's cards.
   */
  secure(sharedSecret: Uint8Array, callerChallenge: Uint8Array, calledChallenge: Uint8Array): void {
    const cipherOf = (side: string): Cipher =>
      new Cipher(hash('link key', sharedSecret, callerChallenge, calledChallenge, side));
    this.ciphers = {
      outward: cipherOf(this.side),
      inward: cipherOf(this.side === 'caller' ? 'called' : 'caller'),
    };
  }

  send(message: Message): void {
    if (!this.open) return;
    const number = this.sent++;
    const body =
      this.ciphers?.outward.encrypt(number, this.shorthands.outward.write(message)) ?? encode(message);
    this.link.send(concat(Uint8Array.of(number >> 8, number), body));
  }

  ping(): void {
    const at = this.clock.now() - this.openedAt;
    this.send({ type: 'ping', at, echo: this.skew === undefined ? undefined : at + this.skew });
  }

  close(): void {
    if (this.open) this.link.close();
    this.open = false;
  }

  /** False if the peer is to be cut off. */
  private receive(bytes: Uint8Array): boolean {
    const [high, low] = bytes;
    if (high === undefined || low === undefined) return false;
    if (bytes.length > (this.ciphers ? MAX_MESSAGE_BYTES : MAX_HANDSHAKE_BYTES)) return false;
    const behind = (this.received - ((high << 8) | low)) & NUMBER_MASK;
    if (behind > 0) return behind <= Math.min(this.received, CREDIT) && this.charge(1);

    const body = bytes.subarray(2);
    const short = this.ciphers?.inward.decrypt(this.received, body);
    const plain = this.ciphers ? short && this.shorthands.inward.read(short) : body;
    // A few bytes of shorthand can stand for a long message, so the limits apply to that.
    if (!plain || plain.length > MAX_MESSAGE_BYTES) return false;
    const message = decode(messageSchema, plain);
    if (!message || !this.charge(priceOf(message, Math.max(plain.length, bytes.length)))) return false;
    this.received++;
    if (message.type === 'ping') {
      const at = this.heardAt - this.openedAt;
      this.skew = message.at - at;
      this.roundTrip = Math.max(0, at - (message.echo ?? at)) || 0;
    }
    this.onMessage(message);
    return true;
  }

  /** Only those who call are held to a rate, since a table's whole log may rightly come back at once. */
  private charge(price: number): boolean {
    this.credit = Math.min(CREDIT, this.credit + (this.silence / 1000) * CREDIT_PER_SECOND) - price;
    this.heardAt = this.clock.now();
    return this.side === 'caller' || this.credit >= 0;
  }

  private lose(): void {
    if (!this.open) return;
    this.close();
    this.onClose();
  }
}
