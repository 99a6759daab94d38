import { decode, encode } from '../crypto/encoding';
import type { Schema } from '../engine/game';
import type { Clock, Link } from './ports';

/** A link that carries parsed messages. A peer that sends anything else is cut off. */
export class Channel<Incoming, Outgoing> {
  onMessage: (message: Incoming) => void = () => undefined;
  /** Called once, when the link ends for any reason but `close`. */
  onClose: () => void = () => undefined;
  open = true;
  private heardAt: number;

  constructor(
    private readonly link: Link,
    schema: Schema<Incoming>,
    private readonly clock: Clock,
  ) {
    this.heardAt = clock.now();
    link.onClose = () => {
      this.lose();
    };
    link.onMessage = (bytes) => {
      if (!this.open) return;
      const message = decode(schema, bytes);
      this.heardAt = clock.now();
      if (message === undefined) this.lose();
      else this.onMessage(message);
    };
  }

  /** The milliseconds since the peer last spoke. */
  get silence(): number {
    return Math.abs(this.clock.now() - this.heardAt);
  }

  send(message: Outgoing): void {
    if (this.open) this.link.send(encode(message));
  }

  close(): void {
    if (this.open) this.link.close();
    this.open = false;
  }

  private lose(): void {
    if (!this.open) return;
    this.close();
    this.onClose();
  }
}
