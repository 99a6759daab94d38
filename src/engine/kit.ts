import type { Random } from './chance';
import type { Notes } from './notes';
import type { OptionValue } from './options';
import type { Game, Refusal, Seat, Shapes } from './game';

/** The facts that every game states about itself. The home screen loads these, so they stay small. */
export interface About {
  /** The name of the game's folder. */
  id: string;
  minSeats: number;
  maxSeats: number;
  /** A typical match's length. */
  minutes: number;
  /** The least number of seats for human judgement, and the most if that differs. The engine does all other refereeing. */
  judges: number;
  maxJudges?: number;
  /** Likewise, for seats that only vote. */
  audience?: number;
  maxAudience?: number;
  /** The game lives on people's invention or judgement, for which a bot is only a stand-in. */
  needsPeople?: true;
  equipment: (
    'standard-deck' | 'skat-deck' | 'eleusis-deck' | 'own-deck' | 'dictionary' | 'dice' | 'films'
  )[];
  /** Which score is best. `other` is for a game that is not won by the size of a score. */
  winner: 'lowest' | 'highest' | 'other';
  trophy: 'standard' | 'mediocre' | 'handbook' | 'knife' | 'none';
  /** The game may be played for a prize that the host puts up, or for a pot of everyone's ante. */
  wager?: 'prize' | 'ante';
  /** The most players that a duel seats, where the game's rule allows fewer than `maxSeats`. */
  duelSeats?: number;
  /** Nothing is ever hidden, so a shared device needs no curtain. */
  noSecrets?: true;
  /** Seats take turns to belong to this many teams. */
  teams?: number;
  /** A rematch is seated so that the winner starts. */
  winnerStarts?: true;
}

export const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** An effort at which a search runs all its code, and takes next to no time. */
export const TOKEN_EFFORT = 0.02;

/** Answers the prompt of the seat whose view and notes it is given, and knows nothing else. */
export type Bot<S extends Shapes = Shapes> = (
  view: S['view'],
  level: Level,
  random: Random,
  notes: Notes,
  /** The share of its usual work that a search may do: 1 unless given. Tests turn it down. */
  effort?: number,
) => S['move'];

/** What a chat command can have the table do. `sit` takes a seat, or asks to join a match in play. */
export type TableAct =
  'start' | 'countDown' | 'pause' | 'abandon' | 'sit' | 'addBot' | 'removeBot' | 'autoplayOn' | 'autoplayOff';

/** A `topic` is answered to the speaker alone, by the catalogue's `reply`. */
export type ChatWish<S extends Shapes = Shapes> =
  | { move: S['move'] }
  | { refusal: Refusal<S['refusal']> }
  | { options: Partial<S['options']> }
  | { act: TableAct }
  | { topic: string };

/** Whoever typed a line: their view if a match is in play, and the names by seat. */
export interface Speaker<S extends Shapes = Shapes> {
  view: S['view'] | undefined;
  names: string[];
}

/** A game's moves as text, for chat, scenarios and the record. */
export interface Notation<S extends Shapes = Shapes> {
  /**
   * Takes text as people type it, in any case and spacing. Gives nothing for what is no move of this game.
   * A scenario says whose move it is, for naming a note. In chat, `chat` finds that in the speaker's view.
   */
  parse(text: string, seat?: Seat): { move: S['move'] } | { refusal: Refusal<S['refusal']> } | undefined;
  format(move: S['move']): string;
  /** Reads a chat command that sets options, without its `!`. The engine checks the values. */
  setting?(text: string): Partial<S['options']> | undefined;
  /** Reads a scenario's option that goes by the rulebook's name, where that is not the game's own. */
  option?(name: string, value: OptionValue): Partial<S['options']> | undefined;
  /** Has the first look at every chat line, with its `/` or `!` if any, for rulebooks with commands of their own. */
  chat?(text: string, speaker: Speaker<S>): ChatWish<S> | undefined;
}

/** Everything about a game that runs without a screen. */
export interface GameKit<S extends Shapes = Shapes> {
  about: About;
  rules: Game<S>;
  notation: Notation<S>;
  bot: Bot<S>;
}
