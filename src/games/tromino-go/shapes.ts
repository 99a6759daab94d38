import type { Seat, Viewer } from '../../engine/game';
import type { Square } from '../../equipment/grid';

/** An L of three squares, given by its elbow. Its arms point right and down, turned clockwise `turns` times. */
export interface Tromino extends Square {
  turns: number;
}

export interface Piece extends Tromino {
  seat: Seat;
  /** 0 for A, 1 for B and 2 for C. */
  letter: number;
}

export type Move =
  | { type: 'place'; to: Tromino }
  /** `from` is any square of the piece. */
  | { type: 'move'; from: Square; to: Tromino }
  | { type: 'pass' }
  | { type: 'concede'; points: number }
  | { type: 'accept' };

/** One turn, as the board shows it afterwards. A pass has no `to`, and only a moved piece has a `from`. */
export interface Turn {
  seat: Seat;
  letter: number;
  from: Tromino | null;
  to: Tromino | null;
}

export interface Round {
  /** Plays first, and in capitals. */
  starter: Seat;
  pieces: Piece[];
  /** Turns taken, passes included. It gives the next player and letter. */
  turns: number;
  movingTurns: number;
  passesInARow: number;
  last: Turn | null;
  /** By seat, the most points for which they have offered to concede the round, or 0. */
  offers: number[];
}

export interface Result {
  by: 'surround' | 'concession' | 'passes' | 'limit';
  /** `null` for a tie. */
  winner: Seat | null;
  points: number;
  doubled: boolean;
  /** By seat, how many of their pieces were surrounded. */
  surrounded: number[];
}

export interface FinishedRound extends Result {
  round: Round;
}

export interface Ending {
  winner: Seat;
  by: 'points' | 'timeout' | 'leaving';
  /** The winner's A$, which are play money. */
  prize: number;
}

export interface State {
  round: Round;
  finished: readonly FinishedRound[];
  /** By seat. */
  points: number[];
  ending: Ending | null;
}

/** Nothing in this game is secret. */
export interface View extends State {
  viewer: Viewer;
}

export type Event =
  | { type: 'played'; turn: Turn; capital: boolean }
  | { type: 'offered'; seat: Seat; points: number }
  | { type: 'roundOver'; result: Result }
  | { type: 'gameOver'; ending: Ending };

/** Why a piece may not lie somewhere. */
export type Misfit = 'overlaps' | 'sameLetter' | 'noOpponent' | 'tooLittle' | 'openingEdges' | 'openingApart';

export interface TrominoGo {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal:
    | Misfit
    | 'notOnTurn'
    | 'tooFar'
    | 'mustMove'
    | 'mustPlace'
    | 'wrongPiece'
    | 'shutIn'
    | 'wouldSplit'
    | 'samePlace'
    | 'canPlay'
    | 'noOffer'
    | 'offerStands'
    | 'badPoints'
    | 'badShape';
}
