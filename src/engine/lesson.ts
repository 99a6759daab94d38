import type { Seat, Shapes } from './game';

/** A game's `practice.ts`: a short match against easy bots, and when its coach speaks. */
export interface Practice<S extends Shapes = Shapes> {
  /** The learner and the bots together, if more than the game's fewest. */
  players?: number;
  /** The learner's seat, where the first is not the best to learn in. */
  seat?: Seat;
  options?: Partial<S['options']>;
  /** Whether each idea is in front of the learner, who is to move. The most urgent comes first. */
  cues: Record<string, (view: S['view'], me: Seat) => boolean>;
  /** In a long game: whether enough has been played to offer to stop. */
  enough?(view: S['view'], me: Seat): boolean;
}

/** A game's `text/<language>/lesson.ts`. `Cue` names the cues of its practice. */
export interface Lesson<Cue extends string = string> {
  /** Under the picture: the idea that it shows. */
  caption: string;
  /** What is in the picture, for someone who can't see it. */
  alt: string;
  /** The words in the picture. */
  labels: Record<string, string>;
  /** What the coach says at each cue. A game with no practice has none. */
  prompts?: Record<Cue, string>;
}

/** The most urgent idea in this position that the learner has not been told of. */
export function cueFor(practice: Practice, view: unknown, me: Seat, told: string[]): string | undefined {
  return Object.entries(practice.cues).find(([cue, holds]) => !told.includes(cue) && holds(view, me))?.[0];
}
