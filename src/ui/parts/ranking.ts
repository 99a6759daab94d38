import type { Seat } from '../../engine/game';
import { findGame } from '../../games/shelf';

export interface Tally {
  game: string;
  players: { name: string; bot: boolean }[];
  scores: number[];
  winners: Seat[];
}

export interface Place {
  seat: Seat;
  name: string;
  bot: boolean;
  score: number;
  won: boolean;
}

/** Winners first, since the best score may belong to someone who left; then by the game's own measure. */
export function rank({ game, players, scores, winners }: Tally): Place[] {
  const direction = findGame(game)?.winner === 'lowest' ? 1 : -1;
  return players
    .map(({ name, bot }, seat) => ({
      seat,
      name,
      bot,
      score: scores[seat] ?? 0,
      won: winners.includes(seat),
    }))
    .sort(
      (first, second) => Number(second.won) - Number(first.won) || direction * (first.score - second.score),
    );
}

export function winnerNames({ players, winners }: Tally): string[] {
  return winners.flatMap((seat) => players[seat]?.name ?? []);
}
