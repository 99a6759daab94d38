import { toFrames } from '../../../src/net/frames';
import type { Message } from '../../../src/session/link/messages';
import { viewOf } from './checks';
import type { Packet } from './network';
import type { World } from './world';

/** Brisk play. Heartbeats go by the clock, so their share of a move depends on it. */
export const SECONDS_A_MOVE = 2;

export interface CountedHand {
  moves: number;
  packets: Packet[];
}

/** Starts the lobby's match of Hearts and plays it out, keeping all that is sent, from the first entry to the last. */
export async function playCounted(world: World): Promise<CountedHand[]> {
  const [host] = world.phones;
  const hands: CountedHand[] = [];
  const begin = () => hands.push({ moves: 0, packets: (world.network.traffic = []) });
  begin();
  await world.start();
  while (host.match.phase === 'playing') {
    if (viewOf(host).sheet.length === hands.length) begin();
    const phone = world.phones.find(({ match }) => match.queue.length > 0);
    const { seat, move } = world.nextMove(phone);
    await phone.table.play(seat, move);
    hands.at(-1).moves++;
    await world.wait(SECONDS_A_MOVE * 1000);
  }
  return hands;
}

/** What is handed to the data channel, both ways and encrypted, on the busiest link. */
export function bytesPerMove(hands: CountedHand[], counts = (_: Message) => true): number {
  const byLink = new Map<string, number>();
  for (const { from, to, bytes, message } of hands.flatMap(({ packets }) => packets)) {
    const link = [from, to].sort().join();
    const size = toFrames(bytes).reduce((sum, frame) => sum + frame.length, 0);
    if (counts(message)) byLink.set(link, (byLink.get(link) ?? 0) + size);
  }
  return Math.max(...byLink.values()) / hands.reduce((sum, { moves }) => sum + moves, 0);
}
