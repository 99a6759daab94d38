import * as v from 'valibot';
import { WebSocket } from 'ws';

/** An offer, the longest thing that a peer sends, takes a few kilobytes. */
export const MAX_FRAME = 64 * 1024;
/** PeerServer hangs up on the receiver of a frame that is too deep for it to write out. PeerJS uses three. */
const MAX_DEPTH = 8;

// The broker holds frames for absent peers in memory. A host that answers a full table sends some hundreds.
const PERIOD = 10_000;
const FRAMES_A_PERIOD = 4000;
const BYTES_A_PERIOD = 2 * 1024 * 1024;

const POLICY_VIOLATION = 1008;

/** All that PeerJS sends. An address that is not a string would crash PeerServer later, from a timer. */
const frameSchema = v.variant('type', [
  v.object({ type: v.literal('HEARTBEAT') }),
  v.object({ type: v.picklist(['OFFER', 'ANSWER', 'CANDIDATE']), dst: v.string(), payload: v.object({}) }),
]);

function isWithin(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isWithin(depth - 1, inner));
}

function isWellFormed(data: Buffer): boolean {
  try {
    const frame: unknown = JSON.parse(data.toString());
    return v.is(frameSchema, frame) && isWithin(MAX_DEPTH, frame);
  } catch {
    return false;
  }
}

/** A peer's socket to the broker. It hangs up on junk or a flood, and PeerServer sees none of it. */
export class GuardedSocket extends WebSocket {
  #period = { start: -Infinity, frames: 0, bytes: 0 };

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message' || this.#admits(args[0])) return super.emit(event, ...args);
    this.close(POLICY_VIOLATION);
    return false;
  }

  #admits(data: unknown): boolean {
    if (this.readyState !== WebSocket.OPEN || !Buffer.isBuffer(data)) return false;
    const now = performance.now();
    if (now - this.#period.start > PERIOD) this.#period = { start: now, frames: 0, bytes: 0 };
    this.#period.frames += 1;
    this.#period.bytes += data.length;
    return (
      this.#period.frames <= FRAMES_A_PERIOD && this.#period.bytes <= BYTES_A_PERIOD && isWellFormed(data)
    );
  }
}
