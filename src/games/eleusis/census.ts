import { range } from '../../engine/lists';
import { packOf } from './cards';
import type { State } from './shapes';

/** Every card wherever it lies, beside all the packs that the round has opened. */
export function census(state: State): { held: string[]; deck: string[] } {
  const { terms, packs, starter, hands, stock, discards, plays } = state;
  const laid = plays.flatMap((play) => play.laid.map(({ card }) => card));
  return {
    held: [...hands.flat(), ...stock, ...discards, ...laid, ...(starter === null ? [] : [starter])],
    deck: terms ? range(packs).flatMap(() => packOf(terms)) : [],
  };
}
