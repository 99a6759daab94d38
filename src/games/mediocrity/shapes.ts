import type { Seat, Viewer } from '../../engine/game';

/** A number for each seat, and `null` for a seat that was left. */
export type BySeat = (number | null)[];

export interface Round {
  picks: BySeat;
  /** The seats whose time ran out, so that their numbers were drawn at random. */
  drawn: Seat[];
}

export interface State {
  scores: number[];
  /** The seats still in the game, ascending. */
  playing: Seat[];
  /** The highest number that may be picked in this round. */
  highest: number;
  /** How many rounds are finished. */
  played: number;
  /** Only the latest, oldest first, so that a view stays small however long the match. */
  recent: Round[];
  ending: 'won' | 'tooLong' | 'tooFew' | null;
}

/** Nothing in this game is secret but a sealed pick, and that never enters the state. */
export interface View extends State {
  viewer: Viewer;
}

export interface Move {
  type: 'pick';
  number: number;
}

export type Event =
  { type: 'reveal'; round: Round } | { type: 'left'; seat: Seat } | { type: 'judged'; scores: BySeat };

export interface Mediocrity {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal: 'tooHigh' | 'notANumber' | 'notPlaying';
}
