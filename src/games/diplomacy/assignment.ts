// Who plays which power.
import type { Seat, SeatMove, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { centresOf } from './position';
import { POWERS, type Power } from './provinces';
import type { Diplomacy, Move, State } from './shapes';

export const isAssigning = ({ powers }: State): boolean => powers.includes(null);

/** Those that no seat has: still to be assigned, or else in civil disorder. */
export const freePowers = ({ powers }: State): Power[] => POWERS.filter((power) => !powers.includes(power));

export function assign(state: State, seat: Seat, power: Power, table: Table<Diplomacy>): void {
  state.powers[seat] = power;
  table.say({ type: 'assigned', seat, power }, 'everyone');
}

export function assignByLot(state: State, seats: Seat[], table: Table<Diplomacy>): void {
  const free = freePowers(state);
  const lots = table.lots(free.length);
  for (const [place, seat] of seats.entries()) assign(state, seat, at(free, at(lots, place)), table);
}

/** Grants all first wishes, then all second ones, and so on. The lot settles clashes, and places whoever is left. */
export function assignByPreference(state: State, moves: SeatMove<Move>[], table: Table<Diplomacy>): void {
  const wishes = new Map(moves.map(({ seat, move }) => [seat, move.type === 'prefer' ? move.powers : []]));
  const waiting = (seats: Seat[]): Seat[] => seats.filter((seat) => !state.powers[seat]);
  for (const rank of range(POWERS.length)) {
    for (const seat of waiting(table.lots(table.seats))) {
      const wish = wishes.get(seat)?.[rank];
      if (wish && !state.powers.includes(wish)) assign(state, seat, wish, table);
    }
  }
  assignByLot(state, waiting(range(table.seats)), table);
}

/** The strongest power in civil disorder, unless none has a centre left. */
export function powerForLatecomer(state: State): Power | undefined {
  const strength = (power: Power): number => centresOf(state.position, power).length;
  return freePowers(state)
    .filter((power) => strength(power) > 0)
    .sort((first, second) => strength(second) - strength(first))[0];
}
