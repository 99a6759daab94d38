import type { Seat, Shapes } from './game';
import type { Role } from './roles';

/** A game's `text/<language>/about.ts`: the little that the home screen loads for every game. */
export interface AboutText {
  name: string;
  blurb: string;
}

/** A game's `text/<language>/index.ts`. It adds whatever its own board needs. */
export interface GameText<S extends Shapes = Shapes> {
  /** What the viewer is to do now, as one short line. */
  ask(view: S['view']): string;
  /** One sentence for screen readers, or nothing for a silent event. */
  announce(event: S['event'], nameOf: (seat: Seat) => string): string | undefined;
  refusals: Record<S['refusal'], (detail: string) => string>;
  options: Record<keyof S['options'] & string, { label: string; values?: Record<string, string> }>;
  /** The game's own names for its seats, such as Barkeep. `deputy` is for each judge after the first. */
  roles?: Partial<Record<Role | 'deputy', string>>;
  /** What a seat is called in this match, such as France. */
  title?(view: S['view'], seat: Seat): string | undefined;
  /** For each kind of the rules' `holdings`: what it is called, and how to word one of its items or its note. */
  holdings?: Record<string, { label: string; name?(item: string, view: S['view']): string }>;
  /** The game's lines in `/help`, each as it is typed. */
  commands: { example: string; meaning: string }[];
  /** Answers a chat command that only asks something. The topic `tip` comes with the speaker's hint, if any. */
  reply?(topic: string, view: S['view'] | undefined, tip: S['move'] | undefined): string;
  /** A bot's move as advice, in every game of skill. Nothing where only a bot would need to make that move. */
  advise?(move: S['move'], view: S['view'], nameOf: (seat: Seat) => string): string | undefined;
  /** What happens to the seat of someone who leaves, shown before they confirm. */
  leaving: string;
  rules: {
    /** How to win, in three lines. */
    gist: [string, string, string];
    sections: { title: string; paragraphs: string[] }[];
    credits: string;
  };
}
