// Anyone may write at any time. The floor only says whom the table is waiting for: who is handed a shared device,
// whose clock runs, and which bot is asked to act.
import type { Seat, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import type { RolePlaying, State } from './shapes';
import { end, write } from './story';

/** How long a game lasts when no person at the table has done anything. */
export const TURNS_WITHOUT_PEOPLE = 12;
const STOCK_DICE = { count: 1, sides: 20, bonus: 0, rolls: 1 };

export function giveFloor(state: State, seat: Seat, table: Table<RolePlaying>): void {
  state.floor = seat;
  state.turn++;
  table.say({ type: 'floor', seat }, 'everyone');
}

export function hasPeople({ members }: State): boolean {
  return members.some(({ present, voice }) => present && voice === 'person');
}

function nextToCall({ members, master, called }: State): Seat {
  const order = range(members.length).map((step) => (called + 1 + step) % members.length);
  return order.find((seat) => seat !== master && at(members, seat).present) ?? master;
}

/** Moves the floor on when no person has. A campaign that people are playing in only rests, and never ends so. */
export function drift(state: State, to: Seat, table: Table<RolePlaying>): void {
  const { members } = state;
  const played = hasPeople(state);
  const round = 2 * members.filter(({ present }) => present).length;
  state.idle++;
  if (!played && state.idle >= TURNS_WITHOUT_PEOPLE) end(state, null, table);
  else if (played && state.idle >= round) state.floor = null;
  else giveFloor(state, to, table);
}

/** A bot adds a stock line, unless it is only minding a person's seat, and passes the floor on. */
export function improvise(state: State, seat: Seat, line: number, table: Table<RolePlaying>): void {
  const member = at(state.members, seat);
  const leads = seat === state.master;
  const speaks = member.voice !== 'person';
  if (speaks) {
    member.voice = 'bot';
    write(state, seat, { type: leads ? 'stockScene' : 'stockDeed', line }, table);
  }
  if (leads) state.called = nextToCall(state);
  drift(state, leads ? state.called : state.master, table);
  if (speaks && !leads && !state.over) {
    state.shaking = { seat, dice: { ...STOCK_DICE }, purpose: '' };
    table.stir();
  }
}
