import type { DataConnection, Peer, PeerError } from 'peerjs';
import type { DialFailure, Link } from '../session/ports';
import { countConnection } from './garbage';
import { OPEN_TIMEOUT, type Registration, type RegistrationEvent } from './registration';

/** A broker takes up to six seconds to say that nobody has an address. */
const ANSWER_TIMEOUT = 8000;
export const PATH_TIMEOUT = 12_000;

export interface DialRequest {
  registration: Registration;
  address: string;
  signal: AbortSignal;
  /** What to call it when the other end answers and no path opens. */
  noPath: 'path' | 'relay';
  /** Called in the same turn as the connection opens, so that no message is missed. */
  toLink: (connection: DataConnection) => Link;
}

/** Goes through three steps, each with its own time limit: reach the broker, get an answer, open a path. */
export function dial({
  registration,
  address,
  signal,
  noPath,
  toLink,
}: DialRequest): Promise<Link | DialFailure> {
  return new Promise((resolve) => {
    let step: DialFailure = 'broker';
    let peer: Peer | undefined;
    let connection: DataConnection | undefined;
    let timer = setTimeout(giveUp, OPEN_TIMEOUT);

    function begin(next: DialFailure, timeout: number): void {
      step = next;
      clearTimeout(timer);
      timer = setTimeout(giveUp, timeout);
    }

    function stopWatching(): void {
      clearTimeout(timer);
      unwatch();
      signal.removeEventListener('abort', giveUp);
      peer?.off('error', onPeerError);
      connection?.removeAllListeners();
    }

    function fail(failure: DialFailure): void {
      stopWatching();
      // A browser allows only so many connections, and counts those that never opened.
      connection?.close();
      resolve(failure);
    }

    function giveUp(): void {
      fail(step);
    }

    // All dials share one Peer, and its error names the address only in the text.
    function onPeerError({ type, message }: PeerError<string>): void {
      if (type === 'peer-unavailable' && step === 'silent' && message.endsWith(` ${address}`)) fail('absent');
    }

    function onBroker(event: RegistrationEvent): void {
      if (event === 'open') offer();
      // Once the other end has answered, a path may open without the broker.
      else if (event !== 'stalled' && step !== noPath) fail('broker');
    }

    function offer(): void {
      if (peer) return;
      peer = registration.openPeer;
      if (!peer) return;
      begin('silent', ANSWER_TIMEOUT);
      peer.on('error', onPeerError);
      countConnection();
      try {
        connection = peer.connect(address, { serialization: 'raw', reliable: true });
      } catch {
        fail(noPath);
        return;
      }
      follow(connection);
    }

    function follow(offered: DataConnection): void {
      const { peerConnection } = offered;
      peerConnection.addEventListener('signalingstatechange', () => {
        if (step === 'silent' && peerConnection.signalingState === 'stable') begin(noPath, PATH_TIMEOUT);
      });
      offered.on('error', () => fail(noPath));
      offered.on('open', () => {
        stopWatching();
        resolve(toLink(offered));
      });
    }

    const unwatch = registration.watch(onBroker);
    signal.addEventListener('abort', giveUp);
    if (signal.aborted) giveUp();
    else if (registration.openPeer) offer();
    else registration.hurry();
  });
}
