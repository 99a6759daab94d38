import type { Seat, Viewer } from '../../engine/game';
import type { Note, Opens } from '../../engine/notes';

/** Steps 1 to 5 of a round. */
export type Phase = 'word' | 'bluff' | 'list' | 'vote' | 'reveal' | 'over';

/** By seat, the place in the list of what each wrote. The Brainiac's is the true definition. */
export type Key = (number | null)[];

/** All that is public about a round. What was written, and by whom, is in notes. */
export interface Round {
  number: number;
  brainiac: Seat;
  bluffers: Seat[];
  word: string;
  /** The Brainiac chose no word in time, so the default one is in play. */
  defaulted: boolean;
  /** Those whose move in this step is still to come. */
  owing: Seat[];
  /** The Bluffers who sent a definition. */
  submitted: Seat[];
  /** The Bluffers who defined the word rightly. */
  right: Seat[];
  entries: string[];
  /** By seat, a place in the list. */
  votes: (number | null)[];
  /** A seat is here once for each step that it missed. */
  late: Seat[];
}

export interface Result {
  round: Round;
  /** `easy` is case 3a, and `void` is 3e. */
  ending: 'scored' | 'easy' | 'void';
  truth: string;
  key: Key;
  /** By seat. */
  points: number[];
}

export interface State {
  phase: Phase;
  round: Round;
  /** By seat, as they stood when the round began. */
  totals: number[];
  left: Seat[];
  target: number;
  /** Nobody has sent a definition since the first player was last Brainiac. */
  idle: boolean;
  /** The last round, until the next list is posted. */
  last: Result | null;
}

export interface View extends State {
  viewer: Viewer;
}

export type Move =
  | { type: 'word'; word: string; note: Note }
  | { type: 'bluff'; note: Note }
  | { type: 'list'; entries: string[]; right: Seat[]; note: Note }
  | { type: 'vote'; entry: number }
  | { type: 'reveal'; opens: Opens }
  | { type: 'default' };

export type Event =
  | { type: 'word'; word: string }
  | { type: 'listed'; count: number; right: Seat[]; duplicates: boolean }
  | { type: 'voted'; seat: Seat; entry: number }
  | { type: 'late'; seat: Seat }
  | { type: 'ended'; ending: Result['ending']; word: string; truth: string };

export interface Fictionary {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: { target: number };
  refusal: 'notNow' | 'badWord' | 'badDefinition' | 'badList' | 'noSuchEntry' | 'wrongNote';
}
