import type { MatchState } from '../../session/state';
import type { Tally } from '../parts/ranking';

export function tallyOf(game: string, { seats, scores, outcome }: MatchState): Tally {
  const players = seats.map(({ name, role, control }) => ({
    name,
    role,
    bot: control === 'bot',
    left: control === 'left',
  }));
  return { game, players, scores, winners: outcome?.winners ?? [] };
}
