import { seatedAs, seatedIn, type Lobby } from '../../session/lobby';
import type { LobbyChange } from '../../session/lobby-edits';

const orderOf = (lobby: Lobby): string[] => seatedIn(lobby).map(({ id }) => id);

/** Moves a seated person along the playing order. */
export function moved(lobby: Lobby, person: string, places: number): LobbyChange {
  const order = orderOf(lobby);
  const from = order.indexOf(person);
  return {
    type: 'arrange',
    order: order.toSpliced(from, 1).toSpliced(Math.max(0, from + places), 0, person),
  };
}

/** Only the players' order is left to chance: the first judge is the head. */
export function shuffled(lobby: Lobby): LobbyChange {
  const order: string[] = [];
  for (const { id } of seatedAs(lobby, 'player'))
    order.splice(Math.floor(Math.random() * (order.length + 1)), 0, id);
  return { type: 'arrange', order: [...order, ...orderOf(lobby).slice(order.length)] };
}
