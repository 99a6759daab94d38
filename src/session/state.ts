import type { Outcome, Prompt, Refusal, Seat, Tagged } from '../engine/game';
import type { GameKit } from '../engine/kit';
import type { Sight } from '../engine/log/frame';
import type { BusinessRefusal, Minute } from '../engine/log/minutes';
import type { Arbiter, Dispute } from '../engine/log/motion';
import type { Control } from '../engine/log/roster';
import type { Ending, Remedy } from '../engine/log/schemas';
import type { Verdict } from '../engine/log/verdict';
import type { Notes } from '../engine/notes';
import type { OptionValues } from '../engine/options';
import type { Pace } from '../engine/pace';
import type { PlayRefusal } from '../engine/play';
import type { Role } from '../engine/roles';
import type { Stakes } from '../engine/stakes';
import type { Evening } from './evening';
import type { Lobby } from './lobby';
import type { LobbyChange, LobbyRefusal } from './lobby-edits';
import type { DialFailure } from './ports';
import type { Change } from './records';

export const PRESENCES = ['here', 'reconnecting', 'away'] as const;
export type Presence = (typeof PRESENCES)[number];

/** Why the host turned a device away. After `full` and `started` it may still ask to watch. */
export const REJECTIONS = ['full', 'started', 'locked', 'removed', 'crowded', 'closed', 'update'] as const;
export type Rejection = (typeof REJECTIONS)[number];

export type Connection =
  /** A table on this device alone. */
  | { status: 'local' }
  | { status: 'connecting' }
  | { status: 'online' }
  /** Still trying. For a host this means that the broker is out of reach, so nobody new can come in. */
  | { status: 'reconnecting'; failure?: DialFailure }
  /** A newcomer whose dials failed is still `retrying`, since the host may only have left to share the code. */
  | { status: 'failed'; failure: DialFailure | Rejection; retrying?: true };

/** Refusals that come from the table rather than from the game's own rules. */
export type TableRefusal =
  | PlayRefusal
  | LobbyRefusal
  | BusinessRefusal
  | 'needsReason'
  | 'arbiterAway'
  | 'disputed'
  | 'recovering'
  | 'paused'
  | 'noMatch'
  | 'playersAway'
  | 'playerIsHere'
  | 'hasPlayed'
  | 'seatClosed'
  | 'notWilling'
  | 'noAutoplay'
  | 'noTakeover'
  | 'unknownCommand'
  | 'unknownPerson'
  | 'nobodyReads'
  | 'groupTooLarge'
  | 'publicTalkOnly'
  | 'noTalk'
  | 'tooLong'
  | 'moveTooLong'
  | 'offline';

export type { Change, Sight };

export interface SeatState {
  name: string;
  /** The id of the lobby's person who sits here. */
  person: string;
  /** Played from this device. */
  mine: boolean;
  role: Role;
  control: Control;
  /** The key of the device that holds it. A bot has none. */
  device: string | undefined;
  /** While a substitute plays: the name of the player whose seat it is. */
  owner: string | undefined;
  presence: Presence;
  /** The table is waiting on this seat: for a move, a reveal, or its part in the shuffle. */
  awaited: boolean;
  /** Has put in its move for the open sealed round. */
  sealed: boolean;
  /** For a seat of this device: the prompt that it can answer now. */
  prompt: Prompt | undefined;
  /** For a seat of this device: its move that is sealed or still on its way. */
  sent: Tagged | undefined;
  /** For a seat of this device: the notes that it can read. */
  notes: Notes;
  /** When its time runs out, by this device's clock. */
  deadline: number | undefined;
}

/** What a seated guest can do about a referee who has been silent for long enough to be replaced. */
export interface Vacancy {
  /** The host has no seat, so a player is elected only with this device's consent, which is still to be given. */
  asksConsent: boolean;
  /** No election has come about, and no dealt hand is in play. */
  mayTakeOver: boolean;
}

/** An open question to the table: a dispute, or else a declaration that the match is moribund. */
export interface MotionState {
  entry: number;
  dispute: Dispute | undefined;
  arbiter: Arbiter | undefined;
  /** Empty once there is an arbiter. */
  voters: { seat: Seat; vote: Remedy | undefined }[];
  objectionsNeeded: number;
  /** When the time for it runs out, by this device's clock. */
  deadline: number | undefined;
}

/** A seat of this device that may give a FairPlay Award, or with no seat, this device as referee. */
export interface Giver {
  seat: Seat | undefined;
  recipients: Seat[];
}

export interface MatchState {
  id: string;
  /**
   * `shuffling` waits for every device's part in the shuffle. `halted` follows a broken verdict, and
   * `outdated` means that the match was begun with another version of the game's rules.
   */
  phase: 'shuffling' | 'playing' | 'paused' | 'over' | 'abandoned' | 'halted' | 'outdated';
  /** It is paused until someone takes a seat that was left, or a bot does. */
  awaitsReplacement: boolean;
  stakes: Stakes;
  motion: MotionState | undefined;
  /** What the table has decided, oldest first. */
  decided: Minute[];
  givers: Giver[];
  /** Set if a motion had the match abandoned. */
  ending: Ending | undefined;
  pace: Pace;
  dealt: boolean;
  options: OptionValues;
  seats: SeatState[];
  /** The place in the log of the game's last step. */
  step: number;
  /** One for each of this device's seats, and the public one unless it has exactly one seat. Empty at first. */
  sights: Sight[];
  /** This device's seats that owe a move, in the order in which they should take the device. */
  queue: Seat[];
  scores: number[];
  outcome: Outcome | undefined;
  verdict: Verdict;
  /** Oldest first, as are the moves that this device had and lost when another referee's log prevailed. */
  changes: Change[];
  undone: { entry: number; seat: Seat }[];
  entries: number;
  /** The hash of the log's last entry, in hex. Devices that show the same one hold the same log. */
  head: string;
}

/** A person's id, and their name at the time. */
export interface ChatParty {
  id: string;
  name: string;
}

/** Whether people may talk freely, only to the whole table, or not at all. */
export type Press = 'full' | 'public' | 'none';

/** The id of the last line that each of a device's people has read in each thread. */
export type ReadMarks = Record<string, string | undefined>;

/** What the game calls each seat, such as "France". */
export type Titles = (string | undefined)[];

export interface ChatLine {
  id: string;
  from: ChatParty;
  /** Set on a private message. On a shared device, show it only to its author and these. */
  to?: ChatParty[];
  /** Written on this device, and not yet with the host. */
  waiting?: true;
  text: string;
  time: number;
  /** Set on a `/roll`. Once the table has made its luck, `seed` decides the dice and `devices` had a part in it. */
  roll?: { seed: Uint8Array | undefined; devices: number };
}

/** A snapshot, replaced whole at each change. */
export interface TableState {
  code: string;
  broker: string | undefined;
  /** This device's key. */
  me: string;
  hosting: boolean;
  connection: Connection;
  /** Undefined until a new guest has been let in. */
  lobby: Lobby | undefined;
  kit: GameKit | undefined;
  /** By device key. */
  presence: Record<string, Presence>;
  /** Undefined in the lobby, and for a moment while a guest fetches the match that the lobby names. */
  match: MatchState | undefined;
  /** The tally, with the present match once that has a result. */
  evening: Evening;
  vacancy: Vacancy | undefined;
  /** While the host counts down: when the match starts, by this device's clock. */
  startsAt: number | undefined;
  chat: ChatLine[];
  readMarks: ReadMarks;
  press: Press;
  /** The latest refusal to come back from the referee. Each is a new object. */
  refused: Refusal | undefined;
}

/** Nothing when it was done. A refusal's code is a `TableRefusal` or one of the game's. */
export type Answer = Promise<Refusal | undefined>;

/** What came of a line in the chat box. A `topic` is a question for the game's catalogue to answer. */
export type Entered = Refusal | 'help' | { topic: string; view: unknown } | undefined;

/** What can be done under the table rules. `motion` is the `entry` of the motion that is meant. */
export interface TableRules {
  /** Host only. During a match it can set the prize, or declare an exhibition. */
  stake(change: Partial<Stakes>): Answer;
  /** Host only. */
  declareMoribund(): Answer;
  /** Host only. */
  recallMoribund(motion: number): Answer;
  dispute(seat: Seat, reason: string, against?: Seat): Answer;
  withdraw(seat: Seat, motion: number): Answer;
  /** To a moribund match, `playOn` objects and `end` agrees. */
  vote(seat: Seat, motion: number, remedy: Remedy): Answer;
  /** Host only. Puts a dispute in the hands of one person, who may be a watcher. */
  appoint(motion: number, person: string): Answer;
  /** The arbiter's device only. */
  rule(motion: number, remedy: Remedy): Answer;
  /** Gives a FairPlay Award, from one of the match's `givers`. */
  award(from: Seat | undefined, to: Seat): Answer;
}

/** One device's place at one table. It also meets Svelte's store contract. */
export interface TableSession {
  readonly state: TableState;
  readonly rules: TableRules;
  subscribe(listener: (state: TableState) => void): () => void;
  /** A guest may add, rename, seat and remove only its own people. The rest is the host's. */
  edit(change: LobbyChange): Answer;
  play(seat: Seat, move: Tagged): Answer;
  /** What a hard bot would do in a seat of this device that owes a move, if the table allows hints. */
  hint(seat: Seat): Promise<Tagged | undefined>;
  /** Gives the seat up for the rest of the match. */
  leaveSeat(seat: Seat): Answer;
  /** Lets a bot play a seat of this device, until it is switched off again. */
  autoplay(seat: Seat, on: boolean): Answer;
  /** Agrees to the election of a player in place of a host that had no seat. */
  consent(): Answer;
  /** Becomes the referee without a vote. */
  takeOver(): Answer;
  /** Sends chat from one of this device's people, now or when it can; boxed end to end if `to` names people. */
  say(from: string, text: string, to?: string | string[]): Answer;
  /** Takes what was typed in the chat box: talk, a `/move`, `/w NAME, NAME text` or a `!command`. */
  enter(from: string, text: string, to?: string | string[], titles?: Titles): Promise<Entered>;
  /** Notes that a thread has been read as far as this line. */
  markRead(reader: string | undefined, thread: string, line: string): Promise<void>;

  /** Host only. Starts a match or a rematch, with bots in any seats that the game still needs. */
  start(): Answer;
  /** Host only. Starts or stops the countdown of a game that has a `startDelay`. */
  countDown(on: boolean): Answer;
  /** Host only. */
  pause(paused: boolean): Answer;
  /** Host only. Lets a bot play an absent player's seat until they are back. */
  cover(seat: Seat): Answer;
  /**
   * Host only. Gives the seat of an absent player or a bot to a watcher: to a `substitute` until its player is
   * back, to a `replacement` for good, or to the same player on a `newDevice`.
   */
  giveSeat(seat: Seat, person: string, as: 'substitute' | 'replacement' | 'newDevice'): Answer;
  /** Host only. Makes another device the host and referee. During a match it must hold a seat. */
  handOver(device: string): Answer;
  /** Host only. Goes back to the lobby, ending an unfinished match with no result. */
  toLobby(): Answer;
  /** Host only, and not during a match. Goes to the lobby of another game, with the same code, people and chat. */
  switchGame(game: string): Answer;

  /** Tries the network again at once, as when the page becomes visible. */
  wake(): void;
  /** Leaves the table, and any seats, for good. A host hands a match over if it can, and otherwise closes the table. */
  quit(): Promise<void>;
  /** Stops using the table. Everything stays stored, to be resumed. */
  close(): Promise<void>;
}
