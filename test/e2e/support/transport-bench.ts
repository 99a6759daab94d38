// Runs in the page: the real transport, with a record of all that it reports.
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
  const connections: RTCPeerConnection[] = [];
  const listeners: { close(): void }[] = [];

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration?: RTCConfiguration) {
      super(configuration);
      connections.push(this);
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

  const liveConnections = () => connections.filter((each) => each.signalingState !== 'closed').length;
  return { transport, statuses, links, listeners, heard, attend, send, listen, dial, liveConnections };
}

declare global {
  var bench: ReturnType<typeof createBench>;
  var startBench: (settings: NetworkSettings) => void;
}

globalThis.startBench = (settings) => {
  globalThis.bench = createBench(settings);
};
