import type { MatchSummary } from '../../session/records';
import { winnerNames } from '../parts/ranking';
import { historyText } from '../text/history.en';
import { playText } from '../text/play.en';

export function headlineOf(match: MatchSummary): string {
  return match.status === 'finished'
    ? playText.result.headline(winnerNames(match))
    : historyText.status[match.status];
}
