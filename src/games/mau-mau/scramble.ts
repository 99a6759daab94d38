import type { Random } from '../../engine/chance';
import type { Viewer } from '../../engine/game';
import { sortCards } from '../../equipment/cards';
import type { State } from './shapes';

/** Deals the stock and the other players' cards again. */
export function scramble(state: State, viewer: Viewer, random: Random): void {
  const others = state.players.filter((_, seat) => seat !== viewer);
  const hidden = random.shuffle([...others.flatMap(({ hand }) => hand), ...state.stock]);
  for (const player of others) {
    const cards = hidden.splice(0, player.hand.length);
    player.fresh = cards.slice(0, player.fresh.length);
    player.hand = sortCards(cards);
  }
  state.stock = hidden;
}
