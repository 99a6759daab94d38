import type { Seat } from '../engine/game';

/** As many as `tokens.css` has colours for. */
const SEAT_COLOURS = 20;

/** A for the first seat, B for the second. Colours are never shown without it. */
export function seatLetter(seat: Seat): string {
  return String.fromCharCode('A'.charCodeAt(0) + seat);
}

/** A CSS colour that stands out on felt, and on which `--on-seat` can be read. `null` is for nobody's. */
export function seatColour(seat: Seat | null): string {
  return seat === null ? 'var(--seat-none)' : `var(--seat-${seat % SEAT_COLOURS})`;
}
