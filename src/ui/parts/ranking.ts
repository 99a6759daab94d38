import type { Seat } from '../../engine/game';
import type { Role } from '../../engine/roles';
import { findGame } from '../../games/shelf';
import { playText } from '../text';

export interface Tally {
  game: string;
  players: { name: string; bot: boolean; role?: Role; left?: boolean }[];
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

/** The players, without judges or audience. Winners first, since the best score may belong to someone who left; then by the game's own measure. */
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
    .filter(({ seat }) => (players[seat]?.role ?? 'player') === 'player')
    .sort(
      (first, second) => Number(second.won) - Number(first.won) || direction * (first.score - second.score),
    );
}

/** A game that is not won on points, and in which nobody has any, shows no column of noughts. */
export function isScored({ game, scores }: Tally): boolean {
  return (findGame(game)?.winner ?? 'other') !== 'other' || scores.some((score) => score !== 0);
}

export function winnerNames({ players, winners }: Tally): string[] {
  return winners
    .flatMap((seat) => players[seat] ?? [])
    .map(({ name, left }) => (left ? playText.result.standIn(name) : name));
}

/** Whether the scores alone explain the result, as they don't after a forfeit or a shared claim. */
export function wonOnScore(tally: Tally): boolean {
  const direction = findGame(tally.game)?.winner === 'lowest' ? -1 : 1;
  const places = rank(tally);
  const best = Math.max(...places.map(({ score }) => direction * score));
  return places.every(({ score, won }) => !won || direction * score === best);
}
