import { loadBoard } from '../../games/boards';
import { loadText } from '../text/game';

/** Starts on the code that a stored table will need. A failure shows when that code is asked for in earnest. */
export function fetchAhead({ game, online }: { game: string; online: boolean }): void {
  void Promise.allSettled([online && import('../../net/transport'), loadBoard(game), loadText(game)]);
}
