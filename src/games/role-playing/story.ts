import type { Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { extended } from '../../equipment/chronicle';
import type { Entry, RolePlaying, State, Tiding } from './shapes';

type Unsigned<Kind> = Kind extends Entry ? Omit<Kind, 'seat' | 'character'> : never;

export function write(state: State, seat: Seat, words: Unsigned<Entry>, table: Table<RolePlaying>): void {
  const entry: Entry = { ...words, seat, character: at(state.members, seat).character };
  state.story = extended(state.story, entry);
  table.say({ type: 'entry', entry }, 'everyone');
}

export function report(state: State, seat: Seat, tiding: Tiding, table: Table<RolePlaying>): void {
  write(state, seat, { type: 'tiding', tiding }, table);
}

export function end(state: State, winner: Seat | null, table: Table<RolePlaying>): void {
  Object.assign(state, { over: true, floor: null, heir: null, winner });
  report(state, winner ?? state.master, winner === null ? 'ended' : 'won', table);
}
