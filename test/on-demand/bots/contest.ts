import type { Bot, GameKit } from '../../../src/engine/kit';
import { range, sum } from '../../../src/engine/lists';
import { simulate } from '../../../src/engine/simulate';
import type { Pairing } from './tables';

export interface Contest {
  pairing: Pairing;
  seats: number;
  matches: number;
  seed: number;
  effort?: number;
}

export interface Result {
  won: number;
  /** The share of matches that the average seat won. Drawn matches lower it, and shared wins raise it. */
  even: number;
  /** The better level's processor time for each decision, in milliseconds. */
  times: number[];
}

/** One bot of the better level, or one team of them, plays a table of the worse. */
export function contest(kit: GameKit, { pairing: [better, worse], ...simulation }: Contest): Result {
  const { seats, matches } = simulation;
  const times: number[] = [];
  const bot: Bot = (view, level, ...rest) => {
    if (level !== better) return kit.bot(view, level, ...rest);
    const before = process.cpuUsage();
    const move = kit.bot(view, level, ...rest);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    return move;
  };
  const bots = range(seats).map((place) => (place % (kit.about.teams ?? seats) === 0 ? better : worse));
  const { wins } = simulate({ ...kit, bot }, { ...simulation, bots });
  return { won: wins[0], even: sum(wins) / seats / matches, times };
}

const Z_95 = 1.96;

/** Wilson's 95% interval for a share. Unlike the usual one, it holds up near none and all. */
export function wilson(won: number, matches: number): [low: number, high: number] {
  const spread = Z_95 * Math.sqrt((won * (matches - won)) / matches + Z_95 ** 2 / 4);
  const bound = (sign: number): number => (won + Z_95 ** 2 / 2 + sign * spread) / (matches + Z_95 ** 2);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}
