import type { Shapes } from '../../src/engine/game';
import type { Bot, GameKit } from '../../src/engine/kit';
import { simulate, type Simulation } from '../../src/engine/simulate';

/** The share of matches won by a player who always moves by the pattern, at a table of hard bots. */
export function shareAgainstHard<S extends Shapes>(
  kit: GameKit<S>,
  pattern: (view: S['view']) => S['move'],
  terms: Pick<Simulation, 'seats' | 'matches' | 'effort'>,
): number {
  const bot: Bot<S> = (view, level, ...rest) =>
    level === 'hard' ? kit.bot(view, level, ...rest) : pattern(view);
  const { wins } = simulate({ ...kit, bot }, { ...terms, seed: 1, bots: ['easy', 'hard'] });
  return wins[0] / terms.matches;
}
