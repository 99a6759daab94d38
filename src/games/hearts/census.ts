import { DECK } from '../../equipment/cards';
import type { State } from './shapes';

/** Passed cards lie on the table until all four have chosen. After that, `passes` is only a record. */
export function census({ phase, hands, passes, played }: State): { held: string[]; deck: string[] } {
  return {
    held: [...hands.flat(), ...(phase === 'passing' ? passes.flat() : []), ...played],
    deck: [...DECK],
  };
}
