import type { MatchState } from '../../session/state';
import { seatsText, tableRulesText } from '../text';

export interface Tiding {
  id: string;
  line: string;
  /** It could hide a cheat or has cost someone a move, so it must not pass unread. */
  weighty: boolean;
}

/** The changes of host and seat and the table's decisions, oldest first, and then the moves that were undone. */
export function tidingsOf({
  changes,
  undone,
  decided = [],
  seats,
}: Pick<MatchState, 'changes' | 'undone'> &
  Partial<Pick<MatchState, 'decided'>> & { seats: { name: string }[] }): Tiding[] {
  const changed = changes.map((change) => ({
    entry: change.entry,
    id: [change.entry, change.kind, change.name].join(':'),
    line: seatsText.change(change),
    weighty: change.kind === 'newDevice',
  }));
  const minutes = decided.map((minute) => ({
    entry: minute.entry,
    id: [minute.entry, minute.kind].join(':'),
    line: tableRulesText.news(minute, (seat) => seats[seat]?.name ?? ''),
    weighty: minute.kind === 'exhibition',
  }));
  const tidings = [...changed, ...minutes].sort((first, second) => first.entry - second.entry);
  if (undone.length === 0) return tidings;
  const names = [...new Set(undone.map(({ seat }) => seats[seat]?.name ?? ''))];
  return [...tidings, { id: `undone:${undone.length}`, line: seatsText.undone(names), weighty: true }];
}
