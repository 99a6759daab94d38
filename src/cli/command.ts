/** Standard output carries results as JSON and nothing else, so a command is given no other way to write there. */
export interface Output {
  result(value: unknown): void;
  /** Tells the person at the terminal, on standard error. */
  say(message: string): void;
}

/** The options that were given. A switch is `true`. */
export type Flags = Partial<Record<string, string | boolean>>;

export interface Command {
  /** The name that the help gives to the command's one argument, if it takes one. */
  argument?: 'FILE' | 'GAME';
  flags?: Record<string, { type: 'string' | 'boolean' }>;
  /** Gives the exit code. */
  run(given: { argument: string; flags: Flags }, output: Output): number | Promise<number>;
}

/** A mistake in what was typed, as opposed to a failure to carry it out. */
export class UsageError extends Error {}
