import type { Seat, Viewer } from '../../engine/game';
import type { Chronicle } from '../../equipment/chronicle';
import type { Dice, DiceProblem, Roll } from '../../equipment/dice';
import type { Move } from './moves';

export interface Member {
  /** Sat down as a player, and so can be named the winner. */
  player: boolean;
  assistant: boolean;
  present: boolean;
  /** For someone who has asked to join or return, and has not been let in. */
  outside: 'waiting' | 'refused' | null;
  /** Who has acted from this seat. Once a person has, no bot puts words in their mouth. */
  voice: 'none' | 'bot' | 'person';
  character: string;
  sheet: string;
  /** How many times they have come in, and how many notes they have written. */
  stays: number;
  notes: number;
}

export type Tiding =
  | 'knocked'
  | 'refused'
  | 'joined'
  | 'returned'
  | 'left'
  | 'master'
  | 'appointed'
  | 'dismissed'
  | 'won'
  | 'ended';

/** `character` is the name that the seat went by at the time. */
export type Entry = { seat: Seat; character: string } & (
  | { type: 'narration' | 'speech' | 'summary'; text: string }
  | { type: 'whisper' | 'secretRoll'; note: string; to: Seat[] }
  | { type: 'roll'; dice: Dice; purpose: string; rolls: Roll[] }
  | { type: 'stockScene' | 'stockDeed'; line: number }
  | { type: 'sheet'; of: Seat }
  | { type: 'tiding'; tiding: Tiding }
);

/** All that is public. Whispers and secret rolls are notes, which never enter the state. */
export interface Campaign {
  members: Member[];
  master: Seat;
  /** Who has been offered the Game Master's place, and has yet to answer. */
  heir: Seat | null;
  /** Whom the table is listening to. Nobody while the campaign rests. */
  floor: Seat | null;
  /** Whether people may ask to join. */
  doorOpen: boolean;
  story: Chronicle<Entry>;
  /** Where in the story each summary is. */
  summaries: Chronicle<number>;
  over: boolean;
  winner: Seat | null;
}

export interface State extends Campaign {
  /** How many times the floor has been given. */
  turn: number;
  /** How many of those in a row were a bot's doing, or the clock's. */
  idle: number;
  /** Whom a Game Master's stand-in called on last. */
  called: Seat;
  /** The open roll for which the table is making its chance. */
  shaking: { seat: Seat; dice: Dice; purpose: string } | null;
}

export interface View extends Campaign {
  viewer: Viewer;
}

export type Event = { type: 'entry'; entry: Entry } | { type: 'floor'; seat: Seat };

export interface RolePlaying {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal:
    | DiceProblem
    | 'tooManyDice'
    | 'notAtTable'
    | 'masterOnly'
    | 'refereesOnly'
    | 'notYourFloor'
    | 'notYourSheet'
    | 'nobodyThere'
    | 'notAtDoor'
    | 'notYourself'
    | 'needsListener'
    | 'staleNote'
    | 'notOffered'
    | 'masterIsPerson'
    | 'cannotWin'
    | 'noChange'
    | 'blank'
    | 'overlong';
}
