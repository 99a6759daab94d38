const STUN_TIMEOUT = 5000;

/** Whether one of these servers tells this device its public address, which a peer elsewhere would need. */
export function stunAnswers(iceServers: RTCIceServer[], signal: AbortSignal): Promise<boolean> {
  if (signal.aborted) return Promise.resolve(false);
  return new Promise((resolve) => {
    const connection = new RTCPeerConnection({ iceServers });
    const timer = setTimeout(giveUp, STUN_TIMEOUT);

    function end(answered: boolean): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
      connection.close();
      resolve(answered);
    }

    function giveUp(): void {
      end(false);
    }

    signal.addEventListener('abort', giveUp);
    connection.addEventListener('icecandidate', ({ candidate }) => {
      if (!candidate) giveUp();
      else if (candidate.type === 'srflx') end(true);
    });
    // A connection with nothing to carry gathers no addresses.
    connection.createDataChannel('');
    connection.setLocalDescription().catch(giveUp);
  });
}
