import * as v from 'valibot';

export interface NetworkSettings {
  /** The URL of a PeerServer, such as `https://host:443/path`, with `?key=` if it has a key of its own. */
  broker: string;
  iceServers: RTCIceServer[];
  /** Hides this device's address from the other players, at the price of needing a TURN server. */
  relayOnly: boolean;
}

const FETCH_TIMEOUT = 4000;
const ICE_URL = /^(stuns?|turns?):(?:[\w.-]+|\[[\da-f:]+\])(?::(\d+))?(\?transport=(?:udp|tcp))?$/;

/** A browser throws on every connection if just one of its ICE servers is malformed. */
function isUsable({ urls, username, credential }: RTCIceServer): boolean {
  return [urls].flat().every((url) => {
    const [, scheme, port = '3478', transport] = ICE_URL.exec(url) ?? [];
    if (!scheme || Number(port) < 1 || Number(port) > 65_535) return false;
    return scheme.startsWith('turn') ? Boolean(username && credential) : !transport;
  });
}

const configSchema = v.object({
  broker: v.pipe(v.string(), v.nonEmpty()),
  iceServers: v.array(
    v.object({
      urls: v.union([v.string(), v.pipe(v.array(v.string()), v.nonEmpty())]),
      username: v.optional(v.string()),
      credential: v.optional(v.string()),
    }),
  ),
  relayOnly: v.optional(v.boolean(), false),
});

/** Gives the URL in one spelling, so that equal brokers compare equal. A bare host name means https. */
export function parseBroker(text: string): string | undefined {
  const typed = text.trim().replace(/^ws(s?):/i, 'http$1:');
  if (/^[./]|\s/.test(typed)) return undefined;
  try {
    const url = new URL(typed.includes('://') ? typed : `https://${typed}`);
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
    const key = url.searchParams.get('key');
    return url.origin + url.pathname.replace(/\/+$/, '') + (key ? `?key=${encodeURIComponent(key)}` : '');
  } catch {
    return undefined;
  }
}

/** Reads one server a line: `stun:host:3478`, or `turn:host:3478 user password`. */
export function parseIceServers(text: string): RTCIceServer[] | undefined {
  const lines = text.split('\n').filter((line) => line.trim());
  const servers = lines.map((line): RTCIceServer => {
    const [, urls = '', username, credential] = /^(\S+)(?:\s+(\S+)\s+(.+))?$/.exec(line.trim()) ?? [];
    return username ? { urls, username, credential } : { urls };
  });
  return servers.every(isUsable) ? servers : undefined;
}

export function formatIceServers(servers: RTCIceServer[]): string {
  return servers
    .flatMap(({ urls, username, credential }) =>
      [urls].flat().map((url) => (username && credential ? `${url} ${username} ${credential}` : url)),
    )
    .join('\n');
}

/** Each kind includes its form over TLS. */
export function serversOfKind(kind: 'stun' | 'turn', servers: RTCIceServer[]): RTCIceServer[] {
  return servers
    .map((server) => ({ ...server, urls: [server.urls].flat().filter((url) => url.startsWith(kind)) }))
    .filter(({ urls }) => urls.length > 0);
}

export function wantsRelay({ iceServers, relayOnly }: NetworkSettings): boolean {
  return relayOnly || serversOfKind('turn', iceServers).length > 0;
}

function parseConfig(text: string, configUrl: URL): NetworkSettings {
  const config = v.parse(configSchema, JSON.parse(text));
  const broker = parseBroker(new URL(config.broker, configUrl).href);
  if (!broker) throw new Error('The broker is not an http or https URL');
  if (!config.iceServers.every(isUsable)) throw new Error('An ICE server is malformed');
  return { ...config, broker };
}

async function fetchConfig(configUrl: URL): Promise<NetworkSettings> {
  const response = await fetch(configUrl, { cache: 'no-store', signal: AbortSignal.timeout(FETCH_TIMEOUT) });
  if (!response.ok) throw new Error(`The site answered ${response.status}`);
  const text = await response.text();
  const settings = parseConfig(text, configUrl);
  try {
    localStorage.setItem(configUrl.href, text);
  } catch {
    // Storage is full or forbidden, which costs only the spare copy.
  }
  return settings;
}

/**
 * The settings in `config.json` beside the page, or else the last good copy. With neither it rejects: to
 * guess at a public broker would send a private deployment's players to strangers.
 */
export async function deployedSettings(): Promise<NetworkSettings> {
  const configUrl = new URL('config.json', document.baseURI);
  try {
    return await fetchConfig(configUrl);
  } catch (cause) {
    try {
      return parseConfig(localStorage.getItem(configUrl.href) ?? '', configUrl);
    } catch {
      throw new Error(`No network settings could be read from ${configUrl.href}`, { cause });
    }
  }
}
