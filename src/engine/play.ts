import type { Chance } from './chance';
import type {
  Audience,
  Game,
  Happening,
  Outcome,
  Prompt,
  Refusal,
  Seat,
  SeatMove,
  Shapes,
  Table,
  Tagged,
  Viewer,
} from './game';
import { Notebook, withoutText } from './notes';
import type { Rewards } from './rewards';
import { countOf, type Role } from './roles';

/** Refusals that the engine gives for any game. */
export type PlayRefusal = 'notYourTurn' | 'alreadySealed' | 'unreadable' | 'matchOver' | 'badNote';

/** The prompt that a seat's move would answer. */
export function promptFor(prompts: readonly Prompt[], seat: Seat, move: Tagged): Prompt | undefined {
  return prompts.find((prompt) => prompt.seat === seat && (prompt.accepts?.includes(move.type) ?? true));
}

/**
 * One game being played, step by step, with no log. The referee, the audit, scenarios and simulations all
 * run games through it. Each step is given the chance that it may draw on.
 */
export class Play<S extends Shapes = Shapes> {
  /** Undefined until `begin`. Only tests have a reason to look inside. */
  state!: S['state'];
  /** True when the next step must be `begin`, and at the end. */
  betweenHands = true;
  /** True when the next step must be `stirred`. */
  stirring = false;
  roles: readonly Role[];
  prompts: Prompt[] = [];
  outcome: Outcome | undefined;
  /** The seats that the game has been told are away. */
  readonly away = new Set<Seat>();
  readonly notebook = new Notebook();
  private told: { event: S['event']; audience: Audience }[] = [];

  constructor(
    readonly game: Game<S>,
    /** The roles by seat, or the number of seats where all are players. */
    seats: readonly Role[] | number,
    public options: S['options'],
    readonly duel = false,
  ) {
    this.roles = typeof seats === 'number' ? Array<Role>(seats).fill('player') : seats;
  }

  get seats(): number {
    return this.roles.length;
  }

  /** Sets the game up if that is still to do, and deals a hand if it has hands. */
  begin(chance: Chance): void {
    this.betweenHands = false;
    this.step(chance, (table) => {
      this.state ??= this.game.setup(table);
      this.game.dealing?.deal(this.state, table);
    });
  }

  /** Why the seat may not make this move now, if it may not. A move from a log also names its prompt. */
  refusal(seat: Seat, move: S['move'], promptId?: string): Refusal | undefined {
    if (this.outcome) return { code: 'matchOver' };
    const prompt = promptFor(this.prompts, seat, move);
    if (!prompt || (promptId !== undefined && prompt.id !== promptId)) return { code: 'notYourTurn' };
    return this.game.check(this.view(seat), move) ?? this.notebook.refusal(seat, move, this.seats);
  }

  /** Applies a move that has no refusal and is not sealed. */
  move(seat: Seat, move: S['move'], chance: Chance): void {
    this.notebook.write(seat, move);
    this.step(chance, (table) => this.game.apply(this.state, [{ seat, move: withoutText(move) }], table));
  }

  /** Ends a sealed round. A seat that owed a move and has none among `moves` times out. */
  resolve(promptId: string, moves: SeatMove<S['move']>[], chance: Chance): void {
    const missing = this.prompts.filter(
      ({ id, seat, optional }) => id === promptId && !optional && !moves.some((made) => made.seat === seat),
    );
    this.step(chance, (table) => {
      for (const { seat } of missing) this.game.on(this.state, { type: 'timeout', seat }, table);
      if (!this.game.outcome(this.state)) this.game.apply(this.state, moves, table);
    });
  }

  /** The move that a seat's device would make unasked, if there is one. It needs the texts of the notes. */
  clerkMove(): SeatMove<S['move']> | undefined {
    if (!this.game.clerk) return undefined;
    for (const { seat } of this.prompts) {
      const move = this.game.clerk(this.view(seat), this.notebook.readBy(seat));
      if (move) return { seat, move };
    }
    return undefined;
  }

  /** Whether someone may join now, in a new seat or in the one that they left. */
  admits(seat: Seat, maxSeats: number): boolean {
    const full = seat === this.seats && countOf(this.roles, 'player') >= maxSeats;
    if (this.duel || this.betweenHands || seat > this.seats || full) return false;
    return this.game.admits?.(this.view(null), seat < this.seats ? seat : undefined) ?? false;
  }

  /** Whether a seat has a referee's say in who has played fair. */
  judges(seat: Seat): boolean {
    return (
      this.roles[seat] === 'judge' ||
      (this.state !== undefined && this.game.umpire?.(this.view(null)) === seat)
    );
  }

  happen(happening: Happening<S['options']>, chance: Chance): void {
    if (happening.type === 'options') this.options = happening.options;
    if (happening.type === 'join' && happening.seat === this.seats) this.roles = [...this.roles, 'player'];
    if (happening.type === 'absence') this.away[happening.away ? 'add' : 'delete'](happening.seat);
    this.step(chance, (table) => this.game.on(this.state, happening, table));
  }

  view(viewer: Viewer): S['view'] {
    return this.game.view(this.state, viewer);
  }

  /** The last step's events that this viewer may hear. */
  events(viewer: Viewer): S['event'][] {
    return this.told
      .filter(({ audience }) => audience === 'everyone' || (viewer !== null && audience.includes(viewer)))
      .map(({ event }) => event);
  }

  scores(): number[] {
    return this.game.scores(this.state);
  }

  rewards(): Rewards | undefined {
    return this.outcome && this.game.rewards?.(this.state, { ...this.outcome, duel: this.duel });
  }

  private step(chance: Chance, change: (table: Table<S>) => void): void {
    this.told = [];
    this.stirring = false;
    change({
      random: chance.random,
      pick: chance.pick,
      shuffle: chance.shuffle,
      deal: chance.deal,
      draw: chance.draw,
      lots: chance.lots,
      seats: this.seats,
      roles: this.roles,
      stir: () => (this.stirring = true),
      options: this.options,
      duel: this.duel,
      say: (event, audience) => this.told.push({ event, audience }),
      endHand: () => (this.betweenHands = this.game.dealing !== undefined),
    });
    this.outcome = this.game.outcome(this.state);
    if (this.outcome) this.betweenHands = true;
    this.prompts = this.betweenHands ? [] : this.game.prompts(this.state);
  }
}
