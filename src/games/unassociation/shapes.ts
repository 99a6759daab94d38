import type { Seat, Viewer } from '../../engine/game';
import type { Note, Opens } from '../../engine/notes';

/** `vet` asks whether the two words are directly linked, and `rule` whether the answers link them. */
export type Phase = 'start' | 'pose' | 'vet' | 'guess' | 'open' | 'rule' | 'over';

/** A word put forward as the link. The Linker's own is one too. */
export interface Answer {
  seat: Seat;
  word: string;
}

export interface Round {
  number: number;
  linker: Seat;
  from: string;
  /** The "uh? word", or nothing yet. */
  to: string;
  /** The words that were found to be directly linked. */
  sentBack: string[];
  answers: Answer[];
}

/** One seat's judgement. A word that it does not mention is accepted. */
export interface Ballot {
  rejected: string[];
  unsure: string[];
  /** Pairs that are forms of one word. */
  same: [string, string][];
}

export interface Result {
  round: Round;
  accepted: string[];
  /** By seat. */
  points: number[];
}

export interface State {
  phase: Phase;
  /** Those being asked. */
  owing: Seat[];
  /** Counts the questions, to name each. */
  question: number;
  round: Round;
  /** Those still in the game. */
  players: Seat[];
  judge: Seat | null;
  away: Seat[];
  scores: number[];
  /** The target is 5 for each player, up to this. */
  ceiling: number;
  cycles: number;
  tiedCycles: number;
  /** No word has stood since the first player was last Linker. */
  idle: boolean;
  last: Result | null;
}

export interface View extends State {
  viewer: Viewer;
}

export type Move =
  | { type: 'start'; word: string }
  | { type: 'pose'; word: string; note: Note }
  | { type: 'vet'; direct: boolean }
  | { type: 'guess'; word: string | null }
  | { type: 'open'; opens: Opens }
  | ({ type: 'rule' } & Ballot);

export type Event =
  | { type: 'posed'; from: string; to: string }
  | { type: 'sentBack'; word: string }
  | { type: 'ended'; accepted: string[] };

export interface Unassociation {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: { ceiling: number };
  refusal: 'notNow' | 'badWord' | 'notInDictionary' | 'inPlay' | 'sentBack' | 'wrongNote' | 'noSuchAnswer';
}
