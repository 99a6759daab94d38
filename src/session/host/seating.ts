import type { Card } from '../../crypto/card';
import type { GameKit } from '../../engine/kit';
import type { Roster } from '../../engine/log/roster';
import type { Newcomer } from '../link/messages';
import { botsNeeded, MAX_DEVICES, type Lobby, type Person } from '../lobby';
import { editLobby, withPeople, type EditContext } from '../lobby-edits';
import type { Rejection } from '../state';

/** The lobby with a device in it, or why it is turned away. A match that is `joinable` takes it in later. */
export function admitted(
  lobby: Lobby,
  card: Card,
  newcomer: Newcomer,
  context: EditContext & { joinable: boolean },
): Lobby | Rejection {
  if (lobby.cards.some(({ key }) => key === card.key)) return lobby;
  if (!newcomer) return 'removed';
  if (lobby.locked) return 'locked';
  const late = context.joinable && !newcomer.watch;
  const edited = editLobby(
    lobby,
    newcomer.screen
      ? { type: 'screen', on: true }
      : { type: 'addPlayer', name: newcomer.name, watch: newcomer.watch || late },
    context,
  );
  if ('code' in edited) {
    if (edited.code === 'matchRunning') return 'started';
    return edited.code === 'tableFull' && !newcomer.watch ? 'full' : 'crowded';
  }
  if (lobby.cards.length >= MAX_DEVICES) return 'crowded';
  const people = edited.people.map((person) =>
    late && person.device === card.key ? { ...person, willing: true } : person,
  );
  return { ...edited, people, cards: [...edited.cards, card] };
}

/**
 * The lobby as the log says that it must be, since seats change hands there and a new host's lobby may be
 * behind. Whoever left watches the next match, unless they sit down again, and so does a substitute.
 */
export function matchingRoster(lobby: Lobby, { sitters, cards }: Roster, firstSeat = 0): Lobby {
  const holders = [...sitters.slice(firstSeat), ...sitters.slice(0, firstSeat)].filter(
    ({ control }) => control !== 'left',
  );
  const seated = holders.map((sitter): Person => {
    const { person: id, name, device, level, role } = sitter.owner ?? sitter;
    return { id, name, device, level, role, seated: true };
  });
  const substitutes = holders
    .filter(({ owner }) => owner)
    .map(({ person: id, name, device }): Person => ({ id, name, device, seated: false }));
  const placed = [...seated, ...substitutes];
  const watchers = lobby.people
    .filter(({ id, device }) => device && !placed.some((person) => person.id === id))
    .map((person) => ({ ...person, seated: false }));
  const unknown = cards.filter(
    ({ key }) => placed.some(({ device }) => device === key) && !lobby.cards.some((card) => card.key === key),
  );
  const arrivals = Math.max(lobby.arrivals, ...placed.map(({ id }) => Number(id.slice(1)) || 0));
  return withPeople({ ...lobby, arrivals, cards: [...lobby.cards, ...unknown] }, [...placed, ...watchers]);
}

export function filledWithBots(lobby: Lobby, kit: GameKit): Lobby {
  if (botsNeeded(lobby, kit) === 0) return lobby;
  const edited = editLobby(lobby, { type: 'addBot' }, { kit, by: lobby.host, running: false });
  return 'code' in edited ? lobby : filledWithBots(edited, kit);
}
