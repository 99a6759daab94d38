import type { MatchState } from '../../session/state';
import { seatsText } from '../text/seats.en';

export interface Tiding {
  id: string;
  line: string;
  /** It could hide a cheat or has cost someone a move, so it must not pass unread. */
  weighty: boolean;
}

/** The changes of host and seat, oldest first, and then the moves that were undone. */
export function tidingsOf({
  changes,
  undone,
  seats,
}: Pick<MatchState, 'changes' | 'undone'> & { seats: { name: string }[] }): Tiding[] {
  const tidings = changes.map((change) => ({
    id: [change.entry, change.kind, change.name].join(':'),
    line: seatsText.change(change),
    weighty: change.kind === 'newDevice',
  }));
  if (undone.length === 0) return tidings;
  const names = [...new Set(undone.map(({ seat }) => seats[seat]?.name ?? ''))];
  return [...tidings, { id: `undone:${undone.length}`, line: seatsText.undone(names), weighty: true }];
}
