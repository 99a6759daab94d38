import type { Seat, Viewer } from '../../engine/game';

export type End = 'before' | 'after';

export type Move =
  | { type: 'start'; letter: string }
  | { type: 'add'; end: End; letter: string }
  | { type: 'protest'; grounds: 'word' | 'impossible' }
  | { type: 'defend'; word: string }
  /** The defender has no word to name. */
  | { type: 'concede' }
  | { type: 'resign' }
  /** `null` stands for the latest to have joined. */
  | { type: 'veto'; seat: Seat | null };

export type Reason =
  /** The two outcomes of "it is a word". */
  | 'madeWord'
  | 'wasNoWord'
  /** The three of "it is in no word". */
  | 'wasDefended'
  | 'badDefence'
  | 'noDefence'
  | 'resigned'
  | 'timedOut'
  | 'left'
  | 'vetoed';

export interface Removal {
  seat: Seat;
  reason: Reason;
  /** The ghost word at the time. */
  letters: string;
  /** The other party to a protest or veto. */
  rival?: Seat;
  /** The word named in defence. */
  word?: string;
}

export interface State {
  starters: number;
  /** Latecomers and the removed included. */
  seats: number;
  /** Stays with a protester until the protest is resolved. */
  turn: Seat;
  /** The highest seat whose first turn has begun. */
  reached: Seat;
  /** Counts the questions put. */
  question: number;
  /** The ghost word, or empty when there is none. */
  letters: string;
  /** Who gave the ghost word its present form, and how many players had been removed by then. */
  last: { seat: Seat; end: End; removals: number } | null;
  /** The last to add a letter is being asked for a word. */
  defending: boolean;
  /** Oldest first. */
  removals: Removal[];
}

/** Nothing in this game is secret. */
export interface View extends State {
  viewer: Viewer;
}

export type Event =
  | { type: 'letter'; seat: Seat; letters: string }
  | { type: 'challenge'; seat: Seat; against: Seat; letters: string }
  | { type: 'removal'; removal: Removal }
  | { type: 'joined'; seat: Seat };

export interface Ghost {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal:
    | 'out'
    | 'waitTurn'
    | 'begun'
    | 'notBegun'
    | 'mustProtest'
    | 'mustDefend'
    | 'noProtest'
    | 'lacksLetters'
    | 'noVeto'
    | 'oneLetter'
    | 'oneWord'
    | 'whichProtest';
}
