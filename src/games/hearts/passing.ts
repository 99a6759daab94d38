import type { Seat } from '../../engine/game';
import { SEATS, type Direction } from './shapes';

const SEATS_ALONG: Record<Direction, number> = { left: 1, across: 2, right: 3, hold: 0 };

export function receiverFrom(giver: Seat, direction: Direction): Seat {
  return (giver + SEATS_ALONG[direction]) % SEATS;
}

export function giverTo(receiver: Seat, direction: Direction): Seat {
  return (receiver + SEATS - SEATS_ALONG[direction]) % SEATS;
}
