import type { Seat, Viewer } from '../../engine/game';
import type { Square } from '../../equipment/grid';

/** A player's letter, an @, or nothing. */
export type Cell = Seat | '@' | null;

export interface Board {
  side: number;
  /** In reading order. */
  cells: Cell[];
}

/** A square that was played in a round. With more than one seat, it was a collision. */
export interface Placing extends Square {
  seats: Seat[];
}

export interface Doom {
  seat: Seat;
  cause: 'captured' | 'absent' | 'left';
  /** The letters that they had after that round's placings. */
  letters: number;
}

export interface Round {
  placings: Placing[];
  dooms: Doom[];
}

export interface State {
  board: Board;
  /** The board after the last round's placings, before the doomed letters became @. */
  placed: Board;
  /** The seats that are not yet doomed, ascending. */
  alive: Seat[];
  /** The seats that were left. One that is still alive is doomed when the round ends. */
  left: Seat[];
  seats: number;
  /** How many rounds are finished. */
  played: number;
  /** How many rounds in a row have changed nothing. */
  unchanged: number;
  /** Only the latest, oldest first, so that a view stays small however long the match. */
  recent: Round[];
  ending: 'survivor' | 'allDoomed' | 'standstill' | null;
}

/** Nothing in this game is secret but a sealed move, and that never enters the state. */
export interface View extends State {
  viewer: Viewer;
}

export interface Move extends Square {
  type: 'play';
}

export type Event = { type: 'reveal'; round: Round } | { type: 'left'; seat: Seat };

export interface CaptureGo {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal: 'occupied' | 'offBoard' | 'notASquare' | 'notPlaying';
}
