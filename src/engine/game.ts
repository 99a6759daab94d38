import type { GenericSchema } from 'valibot';
import type { Chance } from './chance';
import type { Holding } from './holdings';
import type { Level } from './kit';
import type { Notes } from './notes';
import type { Rewards } from './rewards';
import type { Role } from './roles';
import type { OptionFields, OptionValues } from './options';
import type { Pace } from './pace';

/** A place at the table, counted from 0 in playing order. */
export type Seat = number;

/** Whose eyes a view is for. `null` is anyone without a seat, who sees only what is public. */
export type Viewer = Seat | null;

export type Schema<Value> = GenericSchema<unknown, Value>;

export interface Tagged {
  type: string;
}

/** The types that one game is written in. Moves, views and events hold plain data only. */
export interface Shapes {
  state: unknown;
  move: Tagged;
  view: unknown;
  event: Tagged;
  options: OptionValues;
  /** The codes of the game's refusals; its catalogue has a message for each. */
  refusal: string;
}

/** Why a move is not allowed. `detail` fills the gap in the message, such as the suit to follow. */
export interface Refusal<Code extends string = string> {
  code: Code;
  detail?: string;
}

/** A question put to one seat. Who is being asked is public. */
export interface Prompt {
  /** New for every question, so that a late or repeated answer can't land on a later one. */
  id: string;
  seat: Seat;
  /** Play does not wait for an answer, and no clock runs. */
  optional?: true;
  /**
   * Prompts that share an id form a sealed round: the answers are hidden, from the referee too, until all
   * are in. The value says which of a player's submissions counts.
   */
  sealed?: 'first' | 'last';
  /** Several seats are asked at once, and speed counts. Bots then take a person's time, and hosting is no help. */
  race?: true;
  /** `long` is for a question that takes thought or typing. A game that sets its `pace` gives seconds, or `off`. */
  clock?: 'long' | 'off' | number;
  /** The move types that answer it. Needed only where a seat has two prompts at once. */
  accepts?: string[];
}

export interface SeatMove<Move = Tagged> {
  seat: Seat;
  move: Move;
}

/** What can happen to a game other than a move. */
export type Happening<Options = OptionValues> =
  /** The seat's time ran out. In a sealed round this comes before `apply`, which lacks that seat's move. */
  | { type: 'timeout'; seat: Seat }
  /** The player has gone for good. If the game goes on prompting the seat, a bot answers. */
  | { type: 'leave'; seat: Seat }
  /** A latecomer takes a new seat at the end, or one who left takes theirs again. Only if `admits` allows. */
  | { type: 'join'; seat: Seat }
  /** The seat's device has dropped out, or is back. Only for a game that `mindsAbsence`. */
  | { type: 'absence'; seat: Seat; away: boolean }
  /** Follows `table.stir()`, with fresh chance from every device that is there. */
  | { type: 'stirred' }
  /** The host changed options that are marked `live`. */
  | { type: 'options'; options: Options };

export type Audience = 'everyone' | Seat[];

/** A game's only door to the outside. */
export interface Table<S extends Shapes = Shapes> extends Chance {
  /** Judges and audience included. */
  readonly seats: number;
  /** By seat. A latecomer is a player, and so may sit after the others. */
  readonly roles: readonly Role[];
  readonly options: S['options'];
  /** The match is a duel, for which some games have terms of their own. The first seat is the challenger's. */
  readonly duel: boolean;
  say(event: S['event'], audience: Audience): void;
  /** Opens the hand's secrets for the audit. Unless the game is over, `dealing.deal` comes next. */
  endHand(): void;
  /** Asks for chance that not even the referee can foresee, for dice. `stirred` is then the next step. Not with `dealing`. */
  stir(): void;
}

export interface Outcome {
  /** Ascending, and empty when nobody won. */
  winners: Seat[];
}

/** What a game with hidden cards adds. Without it, everything but a sealed move is known to every device. */
export interface Dealing<S extends Shapes> {
  /** Starts a hand: after `setup`, and after each `endHand()`. */
  deal(state: S['state'], table: Table<S>): void;
  /** Guests can't work out views and events during a hand. The referee sends them, so they are parsed. */
  view: Schema<S['view']>;
  event: Schema<S['event']>;
}

/** The rules of one game: pure, and deterministic given the table. */
export interface Game<S extends Shapes = Shapes> {
  /** Raised whenever an old log would replay differently. */
  version: number;
  /** Names the version of any data that the rules consult, such as a dictionary. A match is pinned to it too. */
  data?: string;
  options: OptionFields<S['options']>;
  /** The name of an option whose value is allowed, but not together with the others. Rules must still cope. */
  clash?(options: S['options']): string | undefined;
  move: Schema<S['move']>;
  dealing?: Dealing<S>;
  setup(table: Table<S>): S['state'];
  /** Who may act now. Not called between hands or after the end. */
  prompts(state: S['state']): Prompt[];
  /** Built up from what the viewer may see, sharing nothing mutable with the state. */
  view(state: S['state'], viewer: Viewer): S['view'];
  /** Every legal answer to what the viewer is being asked, or none where the list would be long. */
  choices(view: S['view']): S['move'][];
  /** Dims a choice on the board, and guards the referee. */
  check(view: S['view'], move: S['move']): Refusal<S['refusal']> | undefined;
  /** Mutates the state by one checked move, or by all those of a sealed round in commit order. */
  apply(state: S['state'], moves: SeatMove<S['move']>[], table: Table<S>): void;
  on(state: S['state'], happening: Happening<S['options']>, table: Table<S>): void;
  /** Whether someone may join now, judged by a public view. `former` is the seat that they left, if any. */
  admits?(view: S['view'], former: Seat | undefined): boolean;
  /** For rules that speak of absent players. */
  mindsAbsence?: true;
  /** For a rulebook with its own scale of bots: the option that sets it, and the level for each value from 0. */
  levelOption?: { name: string; levels: readonly Level[] };
  /** For a rulebook with its own switch for hints: that option, which then stands for the table's. */
  hintOption?: string;
  /** Whether players may not hand their seats to a bot. */
  barsAutoplay?(options: S['options']): boolean;
  /** For a game whose options set its clocks, in place of the table's pace. */
  pace?(options: S['options']): Pace;
  /** Whether bots fill every player's seat at the start, and not only the fewest allowed. */
  fillsTable?(options: S['options']): boolean;
  /** Whether play pauses, so that a replacement can be found, when the player with this view has left. */
  awaitsReplacement?(view: S['view']): boolean;
  /** The player who may now give a FairPlay Award, as a judge always may. It is the same in every view. */
  umpire?(view: S['view']): Seat;
  /** What talk the players are allowed during a match. Without it, any. */
  talk?(options: S['options']): 'full' | 'public' | 'none';
  /** A move that the seat's own device makes unasked, because it follows from the notes that only it can read. */
  clerk?(view: S['view'], notes: Notes): S['move'] | undefined;
  /** The milliseconds for which a host may count down to the start, for games whose rules call players that way. */
  startDelay?(options: S['options']): number;
  /** What each seat is hiding, for a replay with all cards up. It is asked only once the match has ended. */
  holdings?(state: S['state']): Holding[];
  /** The public scores, by seat. */
  scores(state: S['state']): number[];
  outcome(state: S['state']): Outcome | undefined;
  /** What the game's rule pays. Asked once there is an outcome, and stored with the match. */
  rewards?(state: S['state'], match: Outcome & { duel: boolean }): Rewards;
  /** Milliseconds that people need to take in these public events before a bot or a new deal moves on. */
  linger?(events: S['event'][]): number;
}
