import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { tricksBid } from './scoring';
import { SEATS, type Bid, type View } from './shapes';

/** The first bid moves one seat to the left each hand. */
export const biddingOrder = ({ sheet }: Pick<View, 'sheet'>): Seat[] =>
  range(SEATS).map((place) => (sheet.length + place) % SEATS);

/** The highest bidder leads, and of equal bidders the earliest. */
export function firstLeader(order: readonly Seat[], bids: readonly (Bid | null)[]): Seat {
  const height = (seat: Seat): number => tricksBid(at(bids, seat));
  return order.reduce((best, seat) => (height(seat) > height(best) ? seat : best));
}
