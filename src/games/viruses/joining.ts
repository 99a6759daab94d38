// Clause 10: joining, retiring, and taking over the virus of someone who has retired.
import type { Seat, Table } from '../../engine/game';
import { at } from '../../engine/lists';
import { frozen } from '../../equipment/frozen';
import { countOf } from './life';
import { LAST_TURN_TO_JOIN } from './limits';
import type { Carrier, Move, State, Viruses } from './shapes';

export function seatsThatAre({ carriers }: State, ...statuses: Carrier['status'][]): Seat[] {
  return [...carriers.keys()].filter((seat) => statuses.includes(at(carriers, seat).status));
}

export const stillIn = (state: State): Seat[] => seatsThatAre(state, 'playing', 'choosing');

/** The retired viruses that still infect a cell. */
export function onOffer(state: State): Seat[] {
  return seatsThatAre(state, 'retired').filter((seat) => countOf(state.cells, seat) > 0);
}

export const mayStartFresh = ({ since }: Carrier): boolean => since <= LAST_TURN_TO_JOIN;

/** Anyone new may join in the first ten turns. After that there must be a virus for them to take over. */
export function admits(state: State, former: Seat | undefined): boolean {
  if (former !== undefined || state.ending) return false;
  return state.turn <= LAST_TURN_TO_JOIN || onOffer(state).length > seatsThatAre(state, 'choosing').length;
}

/** How a latecomer who is choosing may start. */
export function waysToStart(state: State, seat: Seat): Move[] {
  const adoptions = onOffer(state).map((from): Move => ({ type: 'adopt', seat: from }));
  return mayStartFresh(at(state.carriers, seat)) ? [{ type: 'fresh' }, ...adoptions] : adoptions;
}

export function setStatus(state: State, seat: Seat, status: Carrier['status']): void {
  Object.assign(at(state.carriers, seat), { status, since: state.turn });
}

function handOver(state: State, from: Seat, virus: Seat | null): void {
  state.cells = frozen(state.cells.map((cell) => (cell.virus === from ? { ...cell, virus } : cell)));
  setStatus(state, from, 'gone');
}

/** Taking over a virus gives one ordinary move instead of the opening three, and none of its points. */
export function start(state: State, seat: Seat, move: Move, table: Table<Viruses>): void {
  setStatus(state, seat, 'playing');
  if (move.type !== 'adopt') return;
  at(state.carriers, seat).opening = false;
  handOver(state, move.seat, seat);
  table.say({ type: 'adopted', seat, from: move.seat }, 'everyone');
}

/** With no virus on offer there is nothing to choose: a latecomer starts afresh, or is too late. */
export function settleLatecomers(state: State, table: Table<Viruses>): void {
  if (onOffer(state).length > 0) return;
  for (const seat of seatsThatAre(state, 'choosing')) {
    const inTime = mayStartFresh(at(state.carriers, seat));
    setStatus(state, seat, inTime ? 'playing' : 'eliminated');
    if (!inTime) table.say({ type: 'tooLate', seat }, 'everyone');
  }
}

export function join(state: State, seat: Seat, table: Table<Viruses>): void {
  state.carriers.push({ status: 'choosing', since: state.turn, points: 0, opening: true });
  table.say({ type: 'joined', seat }, 'everyone');
}

export function retire(state: State, seat: Seat, table: Table<Viruses>): void {
  if (!stillIn(state).includes(seat)) return;
  setStatus(state, seat, countOf(state.cells, seat) > 0 ? 'retired' : 'gone');
  table.say({ type: 'retired', seat }, 'everyone');
}

/** A retired virus lasts to the end of the next turn, or for as long as a latecomer is deciding about it. */
export function dueForCure(state: State): Seat[] {
  if (seatsThatAre(state, 'choosing').length > 0) return [];
  return seatsThatAre(state, 'retired').filter((seat) => at(state.carriers, seat).since < state.turn);
}

export function cure(state: State, seat: Seat): void {
  handOver(state, seat, null);
}
