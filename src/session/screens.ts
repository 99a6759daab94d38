// A table screen is a device with no people on it, which shows the public board to the room.
import type { Refusal } from '../engine/game';
import { MAX_SCREENS, seatedIn, type Lobby } from './lobby';

type Edited = Lobby | Refusal<'tableFull' | 'matchRunning' | 'hostOnly' | 'noSuchPerson'>;

export const hasPeople = ({ people }: Lobby, key: string): boolean =>
  people.some(({ device }) => device === key);

export function screensOf(lobby: Lobby): string[] {
  return lobby.screens?.filter((key) => !hasPeople(lobby, key)) ?? [];
}

export const isScreen = (lobby: Lobby, key: string): boolean => screensOf(lobby).includes(key);

/** A screen hosts and no two players share a device, so that no player's device is sent another's cards. */
export function keepsCardsApart(lobby: Lobby): boolean {
  const devices = seatedIn(lobby).flatMap(({ device }) => device ?? []);
  return isScreen(lobby, lobby.host) && new Set(devices).size === devices.length;
}

export function withoutScreen(lobby: Lobby, key: string): Lobby {
  return lobby.screens ? { ...lobby, screens: lobby.screens.filter((other) => other !== key) } : lobby;
}

/** The device's people leave the table, to come back on phones of their own. */
export function withScreen(lobby: Lobby, key: string): Edited {
  if (isScreen(lobby, key)) return lobby;
  if (lobby.match && hasPeople(lobby, key)) return { code: 'matchRunning' };
  const screens = [...screensOf(lobby), key];
  if (screens.length > MAX_SCREENS) return { code: 'tableFull' };
  return { ...lobby, screens, people: lobby.people.filter(({ device }) => device !== key) };
}

/** Takes a guest's device that has no people off the table, at its own wish or the host's. */
export function withoutDevice(lobby: Lobby, key: string, by: string): Edited {
  if (by !== lobby.host && by !== key) return { code: 'hostOnly' };
  if (key === lobby.host || hasPeople(lobby, key)) return { code: 'noSuchPerson' };
  return { ...withoutScreen(lobby, key), cards: lobby.cards.filter((card) => card.key !== key) };
}
