import type { Random } from '../../engine/chance';
import type { Viewer } from '../../engine/game';
import type { State } from './shapes';

/** Deals the deck and the other Bards' cards again. */
export function scramble(state: State, viewer: Viewer, random: Random): void {
  const others = state.people.filter((_, seat) => seat !== viewer);
  const hidden = random.shuffle([...others.flatMap(({ hand }) => hand), ...state.deck]);
  for (const bard of others) bard.hand = hidden.splice(0, bard.hand.length);
  state.deck = hidden;
}
