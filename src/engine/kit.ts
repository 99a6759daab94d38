import type { Random } from './chance';
import type { Game, Refusal, Shapes } from './game';

/** The facts that every game states about itself. The home screen loads these, so they stay small. */
export interface About {
  /** The name of the game's folder. */
  id: string;
  minSeats: number;
  maxSeats: number;
  /** A typical match's length. */
  minutes: number;
  /** Seats that need human judgement. The engine does all other refereeing. */
  judges: number;
  equipment: 'standard-deck'[];
  winner: 'lowest' | 'highest';
  trophy: 'standard' | 'none';
}

export const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Answers the prompt of the seat whose view it is given, and knows nothing else. */
export type Bot<S extends Shapes = Shapes> = (view: S['view'], level: Level, random: Random) => S['move'];

/** A game's moves as text, for chat, scenarios and the record. */
export interface Notation<S extends Shapes = Shapes> {
  /** Takes text as people type it, in any case and spacing. Gives nothing for what is no move of this game. */
  parse(text: string): { move: S['move'] } | { refusal: Refusal<S['refusal']> } | undefined;
  format(move: S['move']): string;
  /** Reads a chat command that sets options, without its `!`. The engine checks the values. */
  setting?(text: string): Partial<S['options']> | undefined;
}

/** Everything about a game that runs without a screen. */
export interface GameKit<S extends Shapes = Shapes> {
  about: About;
  rules: Game<S>;
  notation: Notation<S>;
  bot: Bot<S>;
}
