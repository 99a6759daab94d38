import { seededChance } from '../../engine/chance';
import type { Tagged } from '../../engine/game';
import type { Bot, Level } from '../../engine/kit';
import type { Notes } from '../../engine/notes';

/** All that a bot is given, and so all that is sent to the worker. */
export interface Puzzle {
  game: string;
  view: unknown;
  notes: Notes;
  level: Level;
  seed: number;
}

export function solve(bot: Bot, { view, notes, level, seed }: Puzzle, effort?: number): Tagged {
  return bot(view, level, seededChance(seed), notes, effort);
}
