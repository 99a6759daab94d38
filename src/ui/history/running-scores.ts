import { MatchCopy } from '../../session/match/copy';
import { thisDevice } from '../table/device';

/**
 * The scores so far of a match that has no stored account, from its log. Its moves are not given, since a
 * referee's copy holds those of the hand in play.
 */
export async function replayScores(id: string): Promise<number[][] | undefined> {
  const copy = await MatchCopy.load(await thisDevice(), id);
  return copy?.audit.replay?.account.scores;
}
