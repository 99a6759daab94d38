import type { About } from '../../engine/kit';
import { limitsFor, ROLES, type Role } from '../../engine/roles';
import type { GameText } from '../../engine/text';
import { seatedAs, type Lobby, type Person } from '../../session/lobby';
import { lobbyText } from '../text';

export function rolesIn(about: About): Role[] {
  return ROLES.filter((role) => limitsFor(about, role).most > 0);
}

/** The game's own name for a role. `place` counts among those who have it. */
export function roleName({ roles = {} }: Pick<GameText, 'roles'>, role: Role, place = 0): string {
  const deputy = role === 'judge' && place > 0 ? roles.deputy : undefined;
  return deputy ?? roles[role] ?? lobbyText.roles[role];
}

/** How many of those who have a role would come before this person in it. */
export function placeAs(lobby: Lobby, person: Person, role: Role): number {
  const arrival = ({ id }: Person): number => lobby.people.findIndex((other) => other.id === id);
  return seatedAs(lobby, role).filter((other) => arrival(other) < arrival(person)).length;
}
