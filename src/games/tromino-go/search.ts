import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import type { Field } from './field';
import { ALL_PIECES, LETTERS, POINTS_TO_WIN } from './limits';
import { type Due, opponentOf, type Option, optionsFor, supposing } from './placing';
import { countSurrounded, groupsIn } from './surround';

export interface Effort {
  /** Turns to look ahead, this one included. */
  depth: number;
  /** Positions to weigh. It is work and not time, so every device finds the same play. */
  budget: number;
}

export interface Choice {
  option: Option;
  /** In points, roughly, for the player on turn. */
  value: number;
  /** The play ends the round. */
  final: boolean;
}

/** By units of outside edge, how likely a group is to be surrounded. */
const PERIL = range(8 * ALL_PIECES).map((edges) => 0.5 * 0.72 ** edges);
/** Winning a round at all, or the game, is worth this many points more. */
const ROUND_WON = 1;
const GAME_WON = 20;
/** Listing the plays of a position takes about as long as weighing this many. */
const LISTING_COST = 6;
/** How many of the best-looking plays are followed up, at the top of the search and below it. */
const FIRST_BEAM = 24;
const BEAM = 5;

const following = ({ seat, letter }: Due): Due => ({
  seat: opponentOf(seat),
  letter: (letter + 1) % LETTERS,
});
const bestFirst = (first: Choice, second: Choice): number => second.value - first.value;

/** Negamax with alpha-beta pruning, one turn deeper at a time until the budget is spent. */
export class Search {
  spent = 0;

  constructor(
    private readonly field: Field,
    private readonly points: readonly number[],
    private readonly effort: Effort,
  ) {}

  /** There must be an option. Of equally good ones, the earliest is chosen. */
  best(due: Due, options: Option[]): Choice {
    let ranked = options.map((option) => this.glance(due, option)).sort(bestFirst);
    for (let depth = 2; depth <= this.effort.depth && !this.exhausted; depth++) {
      const looked: Choice[] = [];
      let alpha = -Infinity;
      for (const choice of depth === 2 ? ranked : ranked.slice(0, FIRST_BEAM)) {
        const value = this.follow(due, choice, depth, alpha, Infinity);
        // A look that was cut short proves nothing. The finished ones began with the best so far, so they count.
        if (this.spent >= this.effort.budget) break;
        looked.push({ ...choice, value });
        alpha = Math.max(alpha, value);
      }
      if (looked.length > 0) ranked = looked.sort(bestFirst);
    }
    return at(ranked, 0);
  }

  private get exhausted(): boolean {
    return this.spent >= this.effort.budget;
  }

  worthOfWin(seat: Seat, points: number): number {
    return at(this.points, seat) + points >= POINTS_TO_WIN ? GAME_WON : ROUND_WON + points;
  }

  /** What a play is worth on the face of it. */
  private glance(due: Due, option: Option): Choice {
    this.spent++;
    const groups = supposing(this.field, due, option, () => groupsIn(this.field));
    const surrounded = countSurrounded(groups);
    const rival = opponentOf(due.seat);
    if (surrounded[0] + surrounded[1] > 0) {
      const lead = (at(surrounded, rival) - at(surrounded, due.seat)) * (option.from ? 2 : 1);
      const value = Math.sign(lead) * this.worthOfWin(lead > 0 ? due.seat : rival, Math.abs(lead));
      return { option, value, final: true };
    }
    let value = 0;
    for (const { seat, tiles, edges } of groups) {
      value += (seat === rival ? 1 : -1) * (ROUND_WON + tiles.length) * at(PERIL, edges);
    }
    return { option, value, final: false };
  }

  private follow(due: Due, choice: Choice, depth: number, alpha: number, beta: number): number {
    if (choice.final || depth === 1) return choice.value;
    const reply = supposing(this.field, due, choice.option, () =>
      this.value(following(due), depth - 1, -beta, -alpha),
    );
    return reply === undefined ? choice.value : -reply;
  }

  /** Gives nothing for a player who is stuck. */
  private value(due: Due, depth: number, alpha: number, beta: number): number | undefined {
    this.spent += LISTING_COST * (this.field.tiles.length === ALL_PIECES ? LETTERS : 1);
    const choices: Choice[] = [];
    for (const option of optionsFor(this.field, due)) {
      const choice = this.glance(due, option);
      if ((choice.final || depth === 1) && choice.value >= beta) return choice.value;
      choices.push(choice);
      if (this.exhausted) break;
    }
    let best: number | undefined;
    for (const choice of choices.sort(bestFirst).slice(0, depth === 1 ? 1 : BEAM)) {
      const value = this.follow(due, choice, depth, Math.max(alpha, best ?? alpha), beta);
      best = Math.max(best ?? value, value);
      if (best >= beta || this.exhausted) break;
    }
    return best;
  }
}
