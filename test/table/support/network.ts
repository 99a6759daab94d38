import { encode } from '../../../src/crypto/encoding';
import { Channel } from '../../../src/session/link/channel';
import type { DialFailure, Link, ListenStatus, Transport } from '../../../src/session/ports';
import type { Page, Timeline } from './time';

// How PeerJS and browsers behave, as measured.
const DIAL_TIME = 200;
const ABSENT_TIME = 5000;
const DIAL_TIMEOUT = 10_000;
const ADDRESS_HELD = 90_000;
const LONGEST_CUT = 20_000;

let sending: unknown;
const { send } = Channel.prototype;
Channel.prototype.send = function (message) {
  sending = message;
  send.call(this, message);
};

export interface Packet {
  from: string;
  to: string;
  bytes: Uint8Array;
  /** What its receiver reads, once the link's encryption is off. */
  plain: Uint8Array;
  message;
}

interface Node {
  name: string;
  page: Page;
}

interface Listening extends Node {
  onLink: (link: Link) => void;
  ends: End[];
  silentSince?: number;
}

/** One end of an ordered pipe. */
class End implements Link {
  onMessage = (_: Uint8Array) => {};
  onClose = () => {};
  other: End;
  closed = false;
  private readonly queue: { since: number; arrive: () => void }[] = [];
  private broken = false;

  constructor(
    private readonly network: Network,
    readonly node: Node,
  ) {}

  send(bytes: Uint8Array) {
    if (this.closed || this.node.page.dead) return;
    const message = sending;
    const packet = {
      from: this.node.name,
      to: this.other.node.name,
      bytes,
      message,
      get plain() {
        return encode(message);
      },
    };
    this.network.onSend(packet);
    for (const copy of this.network.meddle(packet)) this.carry(() => this.other.onMessage(copy));
    this.network.traffic?.push(packet);
  }

  close() {
    if (this.closed || this.node.page.dead) return;
    this.closed = true;
    this.carry(() => {
      this.other.closed = true;
      this.other.onClose();
    });
  }

  private carry(arrive: () => void) {
    this.queue.push({ since: this.network.time.now, arrive });
    this.network.time.after(this.network.latency(), () => this.deliver());
  }

  /** A short cut only delays. A long one kills the link, and neither end is told. */
  private deliver() {
    const { network, other } = this;
    if (!this.broken && !network.joins(this.node.name, other.node.name)) {
      this.broken = other.broken = network.time.now - this.queue[0].since > LONGEST_CUT;
      network.time.after(500, () => this.deliver());
      return;
    }
    const { arrive } = this.queue.shift();
    if (!this.broken) other.node.page.run(() => other.closed || arrive());
  }
}

/** A broker and the links that it sets up, in memory. */
export class Network {
  /** Set it to a list to record everything sent. */
  traffic: Packet[] | undefined;
  onSend = (_: Packet) => {};
  latency = () => 20;
  /** What arrives of a packet: nothing, itself, copies of it, or something else. */
  meddle = ({ bytes }: Packet) => [bytes];
  brokerUp = true;
  /** Devices reach each other only within one zone. Those not named are in zone 0. */
  readonly zones = new Map<string, number>();
  private readonly listening = new Map<string, Listening>();

  constructor(readonly time: Timeline) {}

  joins(first: string, second: string) {
    return (this.zones.get(first) ?? 0) === (this.zones.get(second) ?? 0);
  }

  /** Notes that a page went without a word, so that its addresses are held for a while. */
  lose(page: Page) {
    for (const listening of this.listening.values()) {
      if (listening.page === page) listening.silentSince = this.time.now;
    }
  }

  transport(node: Node): Transport {
    const closers: (() => void)[] = [];
    return {
      listen: (address, onLink, onStatus) => {
        const close = this.listen(address, { ...node, onLink, ends: [] }, onStatus);
        closers.push(close);
        return { close };
      },
      dial: async (address, signal) => {
        const link = await this.dial(node, address, signal);
        if (typeof link !== 'string') closers.push(() => link.close());
        return link;
      },
      close: () => closers.splice(0).forEach((close) => close()),
    };
  }

  private holder(address: string) {
    const listening = this.listening.get(address);
    return this.time.now - (listening?.silentSince ?? Infinity) > ADDRESS_HELD ? undefined : listening;
  }

  private listen(address: string, listening: Listening, onStatus: (status: ListenStatus) => void) {
    const register = () => {
      if (!this.brokerUp) cancel = listening.page.after(1000, register);
      else if (!this.holder(address)) this.listening.set(address, listening);
      onStatus(!this.brokerUp ? 'offline' : this.holder(address) === listening ? 'listening' : 'taken');
    };
    let cancel = listening.page.after(50, register);
    return () => {
      cancel();
      if (listening.page.dead) return;
      if (this.listening.get(address) === listening) this.listening.delete(address);
      for (const end of listening.ends) end.close();
    };
  }

  private dial(node: Node, address: string, signal: AbortSignal) {
    return new Promise<End | DialFailure>((resolve) => {
      let cancel = node.page.after(DIAL_TIME, () => {
        const fail = (failure: DialFailure, wait: number) => {
          cancel = node.page.after(wait, () => resolve(failure));
        };
        const holder = this.holder(address);
        if (!this.brokerUp) return fail('broker', 1000);
        if (!holder) return fail('absent', ABSENT_TIME);
        if (holder.page.asleep || holder.page.dead) return fail('silent', DIAL_TIMEOUT);
        if (!this.joins(node.name, holder.name)) return fail('path', DIAL_TIMEOUT);
        const [near, far] = [new End(this, node), new End(this, holder)];
        [near.other, far.other] = [far, near];
        holder.ends.push(far);
        holder.onLink(far);
        resolve(near);
      });
      const abort = () => {
        cancel();
        resolve('silent');
      };
      if (signal.aborted) abort();
      signal.addEventListener('abort', abort);
    });
  }
}
