import { seededChance } from '../../src/engine/chance';
import type { Happening, SeatMove, Viewer } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { Play } from '../../src/engine/play';
import { copyOf } from './quick';

export type Action =
  | { type: 'begin' }
  | ({ type: 'move' } & SeatMove)
  | { type: 'resolve'; prompt: string; moves: SeatMove[] }
  | { type: 'happen'; happening: Happening };

/** As in a real log, each step has chance of its own, so it can be tried on a copy of the game. */
export type Step = Action & { seed: number };

export function take(play: Play, step: Step): void {
  const chance = seededChance(step.seed);
  switch (step.type) {
    case 'begin':
      return play.begin(chance);
    case 'move':
      return play.move(step.seat, step.move, chance);
    case 'resolve':
      return play.resolve(step.prompt, step.moves, chance);
    case 'happen':
      return play.happen(step.happening, chance);
  }
}

export function movesIn(step: Step): SeatMove[] {
  if (step.type === 'move') return [{ seat: step.seat, move: step.move }];
  return step.type === 'resolve' ? step.moves : [];
}

export function fork(play: Play): Play {
  const { game, roles, options, state, betweenHands, stirring, prompts, outcome, away } = play;
  const position = copyOf({ state, betweenHands, stirring, prompts, outcome, away });
  const copy = Object.assign(new Play(game, roles, options), position);
  for (const [id, page] of play.notebook.pages) copy.notebook.pages.set(id, page);
  return copy;
}

export const viewersOf = ({ seats }: Play): Viewer[] => [null, ...range(seats)];
