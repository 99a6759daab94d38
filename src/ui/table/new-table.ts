import { hostTable, type NewTable } from '../../session/open';
import type { MatchSummary } from '../../session/records';
import { hadGuests } from '../../session/rematch';
import { brokerToShare } from '../settings/network';
import { announceArrival } from './arrival';
import { thisDevice } from './device';

/** Opens a table for the table screen to pick up, and gives its code. */
export async function openNewTable(wish: Omit<NewTable, 'broker'>): Promise<string> {
  const broker = wish.online ? await brokerToShare() : undefined;
  const session = await hostTable(await thisDevice(), { ...wish, broker });
  announceArrival(session.state.code, { session });
  return session.state.code;
}

/** Someone who only watched the match, or was sent it, sits down under their usual name. */
export async function openRematch(like: MatchSummary, usualName: string): Promise<string> {
  const { key } = (await thisDevice()).identity;
  const tookPart = like.referee?.key === key || like.players.some(({ mine }) => mine);
  return openNewTable({
    game: like.game,
    name: tookPart ? '' : usualName,
    online: hadGuests(like, key),
    like,
  });
}
