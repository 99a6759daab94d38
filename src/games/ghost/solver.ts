// The hard bot's search: the whole game from here on, as far as the common words go.
import type { Random } from '../../engine/chance';
import { at, sum } from '../../engine/lists';
import { commonWords } from '../../equipment/common-words';
import { ALPHABET } from '../../equipment/words';
import { SHORTEST_WORD } from './standing';

/** The work allowed for a turn, counted in places looked at in the list of words. */
const BUDGET = 1_200_000;
/** What a new position, and a call of `isSafe`, cost in the same measure. */
const COST = { position: 30, lookUp: 200 };
/** Chances that differ by less than this differ by rounding. */
const SAME = 1e-9;
const SPACE = ' '.charCodeAt(0);

interface Position {
  letters: string;
  /** Wherever the letters start in the list of words. */
  starts: number[];
}

/** The chance that a player is stuck after 0, 1, 2… more letters. */
type Forecast = readonly number[];
const STUCK: Forecast = [1];

let list: string | undefined;
const wordList = (): string => (list ??= ` ${commonWords().join(' ')} `);

function positionOf(letters: string): Position {
  const [text, starts]: [string, number[]] = [wordList(), []];
  for (let start = text.indexOf(letters); start >= 0; start = text.indexOf(letters, start + 1))
    starts.push(start);
  return { letters, starts };
}

class Solver {
  private readonly text = wordList();
  private readonly known = new Map<string, Forecast>();

  constructor(
    private readonly players: number,
    private readonly isSafe: (letters: string) => boolean,
    private work: number,
  ) {}

  /** Each letter that stays within a word and finishes none. The narrowest come first, being quickest to solve. */
  movesFrom({ letters, starts }: Position): Position[] {
    const { text } = this;
    const found = new Map<number, Position>();
    function note(key: number, start: number): void {
      const position = found.get(key);
      if (position) position.starts.push(start);
      else found.set(key, { letters: text.slice(start, start + letters.length + 1), starts: [start] });
    }
    for (const start of starts) {
      const before = text.charCodeAt(start - 1);
      const after = text.charCodeAt(start + letters.length);
      if (before !== SPACE) note(-before, start - 1);
      if (after !== SPACE) note(after, start);
    }
    this.work -= COST.position + 2 * starts.length;
    return [...found.values()]
      .filter((position) => !this.isWord(position))
      .sort((first, second) => first.starts.length - second.starts.length);
  }

  /** The chance that the player who has just moved is the one to get stuck. */
  riskOf(forecast: Forecast): number {
    let risk = 0;
    for (let more = this.players - 1; more < forecast.length; more += this.players)
      risk += at(forecast, more);
    return risk;
  }

  /** Supposes that everyone takes any of their least risky letters. Gives nothing once the work is spent. */
  forecast(position: Position): Forecast | undefined {
    const known = this.known.get(position.letters);
    if (known || this.work <= 0) return known;
    let [least, best]: [number, Forecast[]] = [Infinity, []];
    for (const move of this.movesFrom(position)) {
      const next = this.forecast(move);
      if (!next) return undefined;
      const risk = this.riskOf(next);
      if (risk > least + SAME || !this.allows(move)) continue;
      if (risk < least - SAME) [least, best] = [risk, []];
      best.push(next);
      // Between two, one way to win is as good as another. Among more, it matters who is caught instead.
      if (risk === 0 && this.players === 2) break;
    }
    const forecast = best.length > 0 ? oneLetterBefore(best) : STUCK;
    this.known.set(position.letters, forecast);
    return forecast;
  }

  /** The share of the next player's letters that would get that player stuck. */
  pitfallsAfter(position: Position): number {
    const replies = this.movesFrom(position).map((reply) => this.forecast(reply));
    return sum(replies.map((reply) => (reply ? this.riskOf(reply) : 0))) / Math.max(1, replies.length);
  }

  private isWord({ letters: { length }, starts }: Position): boolean {
    const isWhole = (start: number): boolean =>
      this.text.charCodeAt(start - 1) === SPACE && this.text.charCodeAt(start + length) === SPACE;
    return length >= SHORTEST_WORD && starts.some(isWhole);
  }

  private allows({ letters }: Position): boolean {
    this.work -= COST.lookUp;
    return this.isSafe(letters);
  }
}

function oneLetterBefore(forecasts: Forecast[]): Forecast {
  const blend = [0];
  for (const forecast of forecasts)
    forecast.forEach(
      (chance, more) => (blend[more + 1] = (blend[more + 1] ?? 0) + chance / forecasts.length),
    );
  return blend;
}

export interface Turn {
  letters: string;
  players: number;
  /** Whether the bot would leave these letters. It counts on no line that passes through others. */
  isSafe: (letters: string) => boolean;
}

/** The letters to leave, or nothing if every honest letter finishes a word. */
export function solve({ letters, players, isSafe }: Turn, random: Random, effort = 1): string | undefined {
  // Among more than two, every line is followed and blended, which takes longer for each place looked at.
  const solver = new Solver(players, isSafe, (BUDGET * effort) / (players > 2 ? 2 : 1));
  const open = letters ? solver.movesFrom(positionOf(letters)) : ALPHABET.map(positionOf);
  // Roughly the narrowest first, so that the work goes far and yet no two games need be alike.
  const moves = open
    .filter((move) => isSafe(move.letters))
    .map((move) => ({ move, rank: move.starts.length * 2 ** random.random(5), risk: 1 / players }))
    .sort((first, second) => first.rank - second.rank);

  for (const rated of moves) {
    const forecast = solver.forecast(rated.move);
    if (!forecast) break;
    rated.risk = solver.riskOf(forecast);
    if (rated.risk === 0) return rated.move.letters;
  }
  const least = Math.min(...moves.map(({ risk }) => risk));
  const best = moves.filter(({ risk }) => risk <= least + SAME).map(({ move }) => move);
  const pitfalls = best.map((move) => solver.pitfallsAfter(move));
  return best[pitfalls.indexOf(Math.max(...pitfalls))]?.letters;
}
