import type { MatchSummary } from '../../session/records';
import { isScored, winnerNames, type Tally } from '../parts/ranking';
import { historyText, playText } from '../text';

export function resultOf(tally: Tally): string {
  const { headline, ended } = playText.result;
  return tally.winners.length > 0 || isScored(tally) ? headline(winnerNames(tally)) : ended;
}

export function headlineOf(match: MatchSummary): string {
  return match.status === 'finished' ? resultOf(match) : historyText.status[match.ending ?? match.status];
}
