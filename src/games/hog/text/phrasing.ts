// What is the same in every language.
import type { Seat } from '../../../engine/game';
import type { Move, View } from '../shapes';

/** The cards of a pile as `/b` numbers them. */
export const numbers = (first: number, last: number): string =>
  first === last ? `#${first}` : `#${first}–${last}`;

export function partnerIn(move: Extract<Move, { type: 'accept' | 'take' }>, { offers }: View): Seat {
  return move.type === 'take' ? move.from : offers.findIndex((offer) => offer?.id === move.offer);
}
