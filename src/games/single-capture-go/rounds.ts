// What there is to tell about a finished round, in any language.
import type { Seat } from '../../engine/game';
import { nameOfSquare } from './notation';
import type { Doom, Round } from './shapes';

export function collisionsIn({ placings }: Round): { square: string; seats: Seat[] }[] {
  return placings
    .filter(({ seats }) => seats.length > 1)
    .map((placing) => ({ square: nameOfSquare(placing), seats: placing.seats }));
}

/** The letters that were placed, because nobody else chose their squares. */
export function landingsIn({ placings }: Round): { square: string; seat: Seat }[] {
  return placings
    .filter(({ seats }) => seats.length === 1)
    .flatMap((placing) => placing.seats.map((seat) => ({ square: nameOfSquare(placing), seat })));
}

export const causesIn = ({ dooms }: Round): Doom['cause'][] => [...new Set(dooms.map(({ cause }) => cause))];
