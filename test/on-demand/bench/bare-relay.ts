// Data channels with nothing on top, between the same pages as the table's: each guest to the host, who passes on.
import type { Page } from '@playwright/test';

declare global {
  var relay: { connections: RTCPeerConnection[]; channels: RTCDataChannel[]; arrivals: number[] };
}

interface Side {
  description: RTCSessionDescriptionInit;
  candidates: RTCIceCandidateInit[];
}

/** About the size of a move. */
const BYTES = 400;

/** Runs in the page. Makes an offer, or answers one. */
async function openEnd(offer: Side | undefined): Promise<Side> {
  const { connections, channels, arrivals } = (globalThis.relay ??= {
    connections: [],
    channels: [],
    arrivals: [],
  });
  const connection = new RTCPeerConnection({ iceServers: [] });
  const channel = connection.createDataChannel('bare', { negotiated: true, id: 0 });
  connections.push(connection);
  channels.push(channel);
  channel.onmessage = async ({ data }) => {
    for (const other of channels) if (other !== channel) other.send(data);
    arrivals.push(await stopwatch.drawn());
  };
  const candidates: RTCIceCandidateInit[] = [];
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) =>
      candidate ? candidates.push(candidate.toJSON()) : resolve(0);
  });
  if (offer) await connection.setRemoteDescription(offer.description);
  // Taken before it has candidates, so that those go through the phone's check that they are on loopback.
  const description = await (offer ? connection.createAnswer() : connection.createOffer());
  await connection.setLocalDescription(description);
  await gathered;
  for (const candidate of offer?.candidates ?? []) await connection.addIceCandidate(candidate);
  return { description: { type: description.type, sdp: description.sdp }, candidates };
}

/** Runs in the page. */
async function takeAnswer({ description, candidates }: Side): Promise<void> {
  const connection = relay.connections.at(-1);
  await connection.setRemoteDescription(description);
  for (const candidate of candidates) await connection.addIceCandidate(candidate);
}

export async function connectRelay([host, ...guests]: Page[]): Promise<void> {
  for (const guest of guests) {
    await guest.evaluate(takeAnswer, await host.evaluate(openEnd, await guest.evaluate(openEnd, undefined)));
  }
  for (const page of [host, ...guests]) {
    await page.waitForFunction(() => relay.channels.every(({ readyState }) => readyState === 'open'));
  }
}

/** Sends a message towards every other page, and gives the time. Each notes when it has drawn a frame after it. */
export function sendBare(page: Page): Promise<number> {
  return page.evaluate((bytes) => {
    const at = stopwatch.now();
    for (const channel of relay.channels) channel.send(new Uint8Array(bytes));
    return at;
  }, BYTES);
}
