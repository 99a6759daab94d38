import type { Person } from '../../session/lobby';
import type { SeatState, TableSession } from '../../session/state';

export type Gift = Parameters<TableSession['giveSeat']>[2];

/** A bot's seat, or one that was given up: nobody will come back for it. */
export const isVacant = ({ device, control }: SeatState): boolean => !device || control === 'left';

export const canCover = ({ control, presence }: SeatState): boolean =>
  control === 'player' && presence !== 'here';

/** In a duel, a seat goes only to its own player on a new device. */
export const canGive = (seat: SeatState, duel: boolean): boolean =>
  isVacant(seat) ? !duel : seat.presence !== 'here' || seat.owner !== undefined;

export const canHost = (seat: SeatState): boolean =>
  !isVacant(seat) && !seat.mine && seat.presence === 'here';

/** The ways in which a watcher could have a seat. Its own player needs to make no offer. */
export function giftsFor(seat: SeatState, { willing }: Person, duel: boolean): Gift[] {
  if (duel) return ['newDevice'];
  if (isVacant(seat)) return willing ? ['replacement'] : [];
  return willing && seat.presence !== 'here' ? ['substitute', 'replacement', 'newDevice'] : ['newDevice'];
}
