// The rule of thumb: safety first, and then pressure on the others.
import type { Seat } from '../../engine/game';
import type { Field, Spot } from './field';
import type { View } from './shapes';

/** The most that chance adds to a square's worth. Without any, bots would keep colliding on the best square. */
export const WHIM = 0.25;

/** An attack counts for less the more rivals there are, since they all gain by it. */
export const zealOn = ({ alive }: Field): number => 0.6 / Math.max(1, alive.length - 1);

/** Where the seat collided in the last round, if it did. */
export function collisionOf({ recent }: View, field: Field, seat: Seat): Spot | undefined {
  const placing = recent.at(-1)?.placings.find(({ seats }) => seats.length > 1 && seats.includes(seat));
  return placing && field.spotOf(placing);
}

/** The spot that is worth most, once `whim` has been added to each. */
export function bestSpot(
  field: Field,
  seat: Seat,
  spots: readonly Spot[],
  zeal: number,
  whim: (spot: Spot) => number,
): Spot {
  let best = 0;
  let highest = -Infinity;
  for (const spot of spots) {
    const worth = field.worthOf(seat, spot, zeal) + whim(spot);
    if (worth <= highest) continue;
    best = spot;
    highest = worth;
  }
  return best;
}
