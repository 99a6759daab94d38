// Runs in the page: the real transport, with a record of all that it reports.
import { checkConnection } from '../../../src/net/check';
import type { NetworkSettings } from '../../../src/net/settings';
import { createTransport } from '../../../src/net/transport';
import type { Link, ListenStatus } from '../../../src/session/ports';

const patterned = (length: number) => Uint8Array.from({ length }, (_, index) => (index + length) % 251);

function createBench(settings: NetworkSettings) {
  const transport = createTransport(settings);
  const statuses: ListenStatus[] = [];
  const links: Link[] = [];
  /** The length of each message that came intact, and `closed` for each link that ended. */
  const heard: (number | 'damaged' | 'closed')[] = [];
  // A closed connection is forgotten, since the browser counts it for as long as anything refers to it.
  const live = new Set<RTCPeerConnection>();
  let made = 0;
  let lastChannel: RTCDataChannel | undefined;
  const listeners: { close(): void }[] = [];

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration?: RTCConfiguration) {
      super(configuration);
      live.add(this);
      made += 1;
    }

    override createDataChannel(label: string, options?: RTCDataChannelInit) {
      return (lastChannel = super.createDataChannel(label, options));
    }

    override close() {
      live.delete(this);
      super.close();
    }
  };

  function attend(link: Link) {
    link.onClose = () => heard.push('closed');
    link.onMessage = (message) => {
      const intact = message.every((byte, index) => byte === (index + message.length) % 251);
      heard.push(intact ? message.length : 'damaged');
    };
  }

  function send(lengths: number[], link = links.at(-1)) {
    for (const length of lengths) link?.send(patterned(length));
  }

  /** Sends on the channel that was dialled last, as a peer with other code might. */
  function sendRaw(frames: (string | { kind: number; length: number })[]) {
    for (const frame of frames) {
      if (typeof frame === 'string') lastChannel?.send(frame);
      else lastChannel?.send(new Uint8Array(frame.length).fill(frame.kind));
    }
  }

  function listen(address: string, greeting: number[] = []) {
    const onLink = (link: Link) => {
      links.push(link);
      attend(link);
      send(greeting, link);
    };
    listeners.push(transport.listen(address, onLink, (status) => statuses.push(status)));
  }

  async function dial(address: string, { signal = new AbortController().signal, attending = true } = {}) {
    const outcome = await transport.dial(address, signal);
    if (typeof outcome === 'string') return outcome;
    links.push(outcome);
    if (attending) attend(outcome);
    return 'linked';
  }

  return {
    statuses,
    links,
    listeners,
    heard,
    attend,
    send,
    sendRaw,
    listen,
    dial,
    check: (signal = new AbortController().signal) => checkConnection(settings, signal),
    liveConnections: () => live.size,
    connectionsMade: () => made,
  };
}

declare global {
  var bench: ReturnType<typeof createBench>;
  var startBench: (settings: NetworkSettings) => void;
}

globalThis.startBench = (settings) => {
  globalThis.bench = createBench(settings);
};
