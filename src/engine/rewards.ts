import * as v from 'valibot';
import { range } from './lists';

const bySeat = v.optional(v.array(v.pipe(v.number(), v.finite())));

/** What a game's own rule pays at its end, before the club's limits and whatever the table's stakes withhold. */
export const rewardsSchema = v.object({
  points: bySeat,
  /** A$ from the Treasury. */
  money: bySeat,
  /** FairPlay Awards that the game's rule gives, outside the weekly limit. */
  fairPlay: bySeat,
  /** How often each seat paid the ante. */
  antes: bySeat,
  /** A$ from the Treasury for whoever refereed. */
  referee: v.optional(v.pipe(v.number(), v.finite())),
});
export type Rewards = v.InferOutput<typeof rewardsSchema>;

/** By seat: the amount for each of those who earned it, and nothing for the rest. */
export const toEach = (earners: readonly number[], amount: number, seats: number): number[] =>
  range(seats).map((seat) => (earners.includes(seat) ? amount : 0));
