import type { Card } from '../../crypto/card';
import type { GameKit } from '../../engine/kit';
import type { Roster } from '../../engine/log/roster';
import { editLobby, seatedIn, type EditContext, type Lobby } from '../lobby';
import type { RequestOf } from '../messages';
import type { Rejection } from '../state';

/** The lobby with a device in it, or why the device is turned away. */
export function admitted(
  lobby: Lobby,
  card: Card,
  newcomer: RequestOf<'hello'>['newcomer'],
  context: EditContext,
): Lobby | Rejection {
  if (lobby.cards.some(({ key }) => key === card.key)) return lobby;
  if (!newcomer) return 'removed';
  if (lobby.locked) return 'locked';
  const edited = editLobby(lobby, { type: 'addPlayer', ...newcomer }, context);
  if (!('code' in edited)) return { ...edited, cards: [...edited.cards, card] };
  if (edited.code === 'matchRunning') return 'started';
  return edited.code === 'tableFull' && !newcomer.watch ? 'full' : 'crowded';
}

/** Whoever gave up their seat in the last match watches the next, unless they sit down again. */
export function withoutLeavers(lobby: Lobby, roster: Roster | undefined): Lobby {
  const left = roster?.sitters.filter(({ control }) => control === 'left').map(({ person }) => person);
  const people = lobby.people.map((person) =>
    left?.includes(person.id) ? { ...person, seated: false } : person,
  );
  return { ...lobby, people };
}

export function filledWithBots(lobby: Lobby, kit: GameKit): Lobby {
  if (seatedIn(lobby).length >= kit.about.minSeats) return lobby;
  const edited = editLobby(lobby, { type: 'addBot' }, { kit, by: lobby.host, running: false });
  return 'code' in edited ? lobby : filledWithBots(edited, kit);
}
