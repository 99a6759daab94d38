import type { GameKit } from '../engine/kit';
import { newCode } from './link/addresses';
import { readRecord } from './history';
import { withHouseGame } from './house/procedure';
import type { HouseGame } from './house/schemas';
import type { Invite } from './invite';
import type { Newcomer } from './link/messages';
import type { Lobby } from './lobby';
import { editLobby, newLobby } from './lobby-edits';
import { MatchCopy } from './match/copy';
import type { Device } from './ports';
import { KEYS, tableSchema, type MatchSummary } from './records';
import { setAsBefore } from './rematch';
import { Room } from './room';
import { Table } from './table';

export interface NewTable {
  game: string;
  /** Empty for a host with no seat. */
  name: string;
  /** False for a table on this device alone. */
  online: boolean;
  broker?: string;
  /** From `newCode`, where the invitation has to be sent before the table is ready. */
  code?: string;
  /** For a rematch: the match whose settings, bots and players on this device the table starts with. */
  like?: MatchSummary;
  /** A house game of this game, from the device's shelf. */
  house?: HouseGame;
  /** For a practice: how to lay the table once the player has sat down. */
  lay?: (lobby: Lobby, kit: GameKit) => Lobby;
}

/** The table is stored before its code is known, so a host who leaves to share the code can come back. */
export async function hostTable(
  device: Device,
  { game, name, online, broker, like, house, code = newCode(), lay }: NewTable,
): Promise<Table> {
  const kit = await device.loadKit(game);
  if (!kit) throw new Error(`There is no game "${game}"`);
  const room = new Room(device, { code, online, broker });
  const empty = newLobby(kit, device.identity.card);
  const laid = like ? setAsBefore(empty, like, kit) : empty;
  const edited = editLobby(laid, { type: 'addPlayer', name }, { kit, by: room.me, running: false });
  const lobby = 'code' in edited ? laid : (lay?.(edited, kit) ?? edited);
  room.kit = kit;
  await room.saveLobby(house ? withHouseGame(lobby, house, kit) : lobby);
  return new Table(room);
}

/** A device that is already at the table goes back to its own place. */
export async function joinTable(
  device: Device,
  { code, broker }: Invite,
  newcomer: NonNullable<Newcomer>,
): Promise<Table> {
  const resumed = await resumeTable(device, code);
  if (resumed) return resumed;
  return new Table(new Room(device, { code, online: true, broker }), newcomer);
}

/** `onFound` hears of the table before its match is read, so that the screen can fetch what it will need meanwhile. */
export async function resumeTable(
  device: Device,
  code: string,
  onFound?: (table: { game: string; online: boolean }) => void,
): Promise<Table | undefined> {
  const record = await readRecord(device.store, tableSchema, KEYS.table(code));
  if (!record) return undefined;
  const { game, match } = record.lobby;
  const loading = Promise.all([device.loadKit(game), match ? MatchCopy.load(device, match) : undefined]);
  onFound?.({ game, online: record.online });
  const [kit, copy] = await loading;
  if (!kit) return undefined;
  const room = new Room(device, record);
  room.kit = kit;
  room.copy = copy;
  await room.chat.load();
  await room.followLog();
  return new Table(room);
}
