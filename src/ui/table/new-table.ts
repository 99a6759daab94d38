import { hostTable } from '../../session/open';
import { brokerToShare } from '../settings/network';
import { announceArrival } from './arrival';
import { thisDevice } from './device';

/** Opens a table for the table screen to pick up, and gives its code. */
export async function openNewTable(wish: { game: string; name: string; online: boolean }): Promise<string> {
  const broker = wish.online ? await brokerToShare() : undefined;
  const session = await hostTable(await thisDevice(), { ...wish, broker });
  announceArrival(session.state.code, { session });
  return session.state.code;
}
