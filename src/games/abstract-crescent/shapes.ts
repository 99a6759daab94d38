import type { Seat, Viewer } from '../../engine/game';

export interface Pick {
  seat: Seat;
  number: number;
}

/** All that a round's score follows from. */
export interface Round {
  /** n, counting anyone who left during the round. */
  players: number;
  /** `null` if nobody picked. */
  lowest: Pick | null;
  /** `null` unless two or more picked. */
  next: Pick | null;
}

interface Public {
  scores: number[];
  /** The seats by their numbers, from 0. Someone who leaves stays in it until the round ends. */
  ring: Seat[];
  /** The seats that were left or dropped, and have not asked to come back. */
  out: Seat[];
  /** The seats that get a number when this round ends, in the order in which they asked. */
  joining: Seat[];
  /** How many rounds are finished. */
  played: number;
  /** The last round's picks by seat, with `null` for none. */
  lastPicks: (number | null)[];
  /** Only the latest, oldest first, so that a view stays small however long the match. */
  recent: Round[];
  ending: 'target' | 'lastRound' | 'tooFew' | null;
}

export interface State extends Public {
  /** By seat, the rounds missed in a row. */
  missed: number[];
  /** By seat, how often it has gone out. */
  exits: number[];
}

/** Nothing in this game is secret but a sealed pick, and that never enters the state. */
export interface View extends Public {
  viewer: Viewer;
  /** The rounds that the viewer has missed in a row. */
  missed: number;
}

export type Move = { type: 'pick'; number: number } | { type: 'rejoin' };

export type Event = { type: 'reveal'; round: Round } | { type: 'left' | 'dropped' | 'joining'; seat: Seat };

export interface Crescent {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal: 'notYours' | 'notANumber' | 'notPlaying' | 'notOut';
}
