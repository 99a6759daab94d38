import { toHex } from '../../crypto/bytes';
import { encode } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import { readRecords } from '../history';
import type { Lobby } from '../lobby';
import type { Device, Store } from '../ports';
import { KEYS } from '../records';
import { houseGameSchema, type Accepted, type HouseGame } from './schemas';

/** So that no host can fill a guest's storage. */
export const MAX_SHELVED = 200;

export type Shelved = HouseGame & { id: string };

/** The same game, name and options have the same id on every device, whoever proposed them and when. */
export function houseGameId({ game, name, options }: Pick<HouseGame, 'game' | 'name' | 'options'>): string {
  return toHex(hash('house game', game, name, encode(options)));
}

/** Oldest first. A record that can't be read is left out, and left alone. */
export async function listHouseGames(store: Store): Promise<Shelved[]> {
  const keys = await store.keys(KEYS.house(''));
  const records = await readRecords(store, houseGameSchema, keys);
  return keys
    .flatMap((key, index) => {
      const record = records[index];
      return record ? [{ ...record, id: key.slice(KEYS.house('').length) }] : [];
    })
    .sort((first, second) => first.keptAt - second.keptAt);
}

/** The records that put these games on the shelf, leaving out any that it has or has no room for. */
export async function shelving(
  { store, clock }: Pick<Device, 'store' | 'clock'>,
  game: string,
  games: Accepted[],
): Promise<[key: string, record: HouseGame][]> {
  const held = await store.keys(KEYS.house(''));
  return games
    .map(({ name, options, by }): [string, HouseGame] => [
      KEYS.house(houseGameId({ game, name, options })),
      { game, name, options, by, keptAt: clock.now() },
    ])
    .filter(([key]) => !held.includes(key))
    .slice(0, Math.max(0, MAX_SHELVED - held.length));
}

/**
 * The games that were accepted while a device was at the table, and that it hears of only with this lobby. Each
 * is news just once, which is why a game that has been taken off the shelf stays off it.
 */
export function newlyAccepted(before: Lobby | undefined, lobby: Lobby, device: string): Accepted[] {
  if (!before) return [];
  const own = lobby.people.filter((person) => person.device === device);
  const wasThere = ({ arrivals }: Accepted): boolean =>
    own.length === 0 || own.some(({ id }) => Number(id.slice(1)) <= arrivals);
  const isKnown = ({ number, name }: Accepted): boolean =>
    !!before.house?.accepted.some((known) => known.number === number && known.name === name);
  return lobby.house?.accepted.filter((game) => wasThere(game) && !isKnown(game)) ?? [];
}
