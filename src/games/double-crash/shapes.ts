import type { Seat, Viewer } from '../../engine/game';
import type { Note, Opens } from '../../engine/notes';

export type Move =
  | { type: 'target'; note: Note }
  | { type: 'salvo'; words: string[] }
  | { type: 'reply'; crashes: number[] }
  | { type: 'open'; opens: Opens }
  | { type: 'resign' };

/** The moves that a round can require. */
export type Duty = Exclude<Move['type'], 'resign'>;

export interface Shot {
  word: string;
  /** `null` until the other player has replied. */
  crashes: number | null;
}

/** Each of these loses the game. */
export type Fault = 'timedOut' | 'resigned' | 'left' | 'badTarget' | 'falseReply';

export interface Side {
  hasTarget: boolean;
  /** `null` until it is opened at the end. Before that it is only a note. */
  target: string | null;
  /** What this player has fired at the other's target, oldest first. */
  salvos: Shot[][];
  fault: Fault | null;
}

export interface State {
  phase: 'salvo' | 'reply' | 'open' | 'over';
  /** Counts salvos from 1, and so covers two of the rulebook's rounds. */
  round: number;
  /** Who posted this round's salvo first. */
  first: Seat | null;
  /** In a duel, the player who was challenged. */
  challenged: Seat | null;
  /** By seat. */
  sides: Side[];
}

export interface View extends State {
  viewer: Viewer;
}

export type Event =
  | { type: 'target' | 'salvo'; seat: Seat }
  /** `seat` is whoever fired the salvo. */
  | { type: 'reply'; seat: Seat; shots: Shot[] }
  | { type: 'open'; seat: Seat; target: string }
  | { type: 'fault'; seat: Seat; fault: Fault };

export interface DoubleCrash {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal:
    'notNow' | 'targetFirst' | 'notFiveLetters' | 'notAWord' | 'salvoSize' | 'badReply' | 'notOwnTarget';
}
