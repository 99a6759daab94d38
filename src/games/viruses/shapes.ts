import type { Seat, Viewer } from '../../engine/game';
import type { Area, Square } from '../../equipment/grid';

export interface Cell extends Square {
  /** The seat whose virus infects it, or `null` for a clean cell. */
  virus: Seat | null;
}

/** The living cells in reading order. The grid has no limit, so its empty squares are not stored. */
export type Cells = readonly Cell[];

/** One of the five moves of the rulebook. A turn's submission holds one, or up to three in an opening. */
export type Order =
  | { kind: 'place' | 'infect' | 'destroy' | 'uninfect'; square: Square }
  | { kind: 'step'; square: Square; to: Square };

export type Move =
  | { type: 'orders'; orders: Order[] }
  | { type: 'pass' }
  /** A latecomer takes over the virus of the player who left this seat. */
  | { type: 'adopt'; seat: Seat }
  /** A latecomer starts a virus of their own instead. */
  | { type: 'fresh' };

export interface Carrier {
  /**
   * `choosing` is a latecomer who has yet to pick a virus. `retired` has left a virus that may still be taken
   * over, and `gone` has left nothing.
   */
  status: 'playing' | 'choosing' | 'retired' | 'gone' | 'eliminated';
  /** The turn in which that status began, or 0 for those who started the game. */
  since: number;
  points: number;
  /** Their next submission may hold three moves, which must place or infect. */
  opening: boolean;
}

export interface JudgedOrder {
  seat: Seat;
  order: Order;
  /** It clashed with another, and so did nothing. */
  conflict: boolean;
}

/** What the referee posts at the end of a turn. */
export interface Report {
  turn: number;
  orders: JudgedOrder[];
  /** Seats whose time ran out. */
  silent: Seat[];
  /** Retired viruses that nobody took over in time. */
  cured: Seat[];
  /** The grid after the moves and before the generation, and its active area. */
  moved: Cells;
  area: Area;
  /** Every cell died, so a clean block was put down. */
  reseeded: boolean;
  /** The players with the most cells, and how many each had. One alone scored. */
  leaders: Seat[];
  most: number;
  eliminated: Seat[];
}

export interface Ending {
  winners: Seat[];
  by: 'points' | 'survival' | 'lot' | 'limit';
}

export interface State {
  turn: number;
  cells: Cells;
  area: Area;
  /** By seat. */
  carriers: Carrier[];
  last: Report | null;
  ending: Ending | null;
}

/** Nothing is secret but a sealed move, and that never enters the state. */
export interface View extends State {
  viewer: Viewer;
}

export type Event =
  | ({ type: 'turn' } & Omit<Report, 'moved' | 'area'>)
  | { type: 'joined' | 'retired' | 'tooLate'; seat: Seat }
  | { type: 'adopted'; seat: Seat; from: Seat };

export interface Viruses {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal:
    | 'notPlaying'
    | 'chooseFirst'
    | 'notChoosing'
    | 'notOnOffer'
    | 'tooLateToStart'
    | 'oneMove'
    | 'openingKinds'
    | 'squareTwice'
    | 'outsideArea'
    | 'notEmpty'
    | 'notClean'
    | 'notYours'
    | 'tooFar'
    | 'badSquares';
}
