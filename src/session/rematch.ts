import type { GameKit } from '../engine/kit';
import { badOption } from '../engine/options';
import { limitsFor } from '../engine/roles';
import { aboutAt } from '../engine/stakes';
import { seatedAs, type Lobby, type Person } from './lobby';
import { editLobby, type LobbyChange } from './lobby-edits';
import { cleanName, distinctName } from './names';
import type { MatchSummary } from './records';

/** Whether anyone took part from another device, and so needs an invitation to a rematch. */
export function hadGuests({ players, referee }: MatchSummary, me: string): boolean {
  const playedHere = players.some(({ mine, key }) => mine && key === referee?.key);
  const refereedHere = referee?.key === undefined || referee.key === me || playedHere;
  return !refereedHere || players.some(({ bot, mine }) => !bot && !mine);
}

/**
 * An empty lobby, set as a stored match was, with its bots and this device's players in their old order and roles.
 * What the game's present rules refuse is left as a new table has it.
 */
export function setAsBefore(empty: Lobby, match: MatchSummary, kit: GameKit): Lobby {
  const allowed = Object.entries(match.options ?? {}).filter(
    ([name, value]) => badOption(kit.rules.options, { [name]: value }) === undefined,
  );
  const changes: LobbyChange[] = [
    { type: 'options', options: Object.fromEntries(allowed) },
    { type: 'pace', pace: (!kit.rules.pace && match.pace) || empty.pace },
    { type: 'stakes', stakes: match.stakes ?? {} },
  ];
  if (match.hints && !kit.rules.hintOption) changes.push({ type: 'hints', allowed: true });
  let lobby = empty;
  for (const change of changes) {
    const edited = editLobby(lobby, change, { kit, by: empty.host, running: false });
    if (!('code' in edited)) lobby = edited;
  }
  for (const player of match.players) {
    if (player.mine || (player.bot && !player.left)) lobby = seat(lobby, player, kit);
  }
  return lobby;
}

function seat(lobby: Lobby, player: MatchSummary['players'][number], { about }: GameKit): Lobby {
  const { bot, level, role = 'player' } = player;
  const name = cleanName(player.name);
  if (!name || seatedAs(lobby, role).length >= limitsFor(aboutAt(about, lobby.stakes), role).most)
    return lobby;
  const arrivals = lobby.arrivals + 1;
  const taken = lobby.people.map((other) => other.name);
  const person: Person = {
    id: `p${arrivals}`,
    name: distinctName(name, taken),
    seated: true,
    role: role === 'player' ? undefined : role,
    ...(bot ? { level } : { device: lobby.host }),
  };
  return { ...lobby, arrivals, people: [...lobby.people, person] };
}
