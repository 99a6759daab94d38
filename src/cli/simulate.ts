import { type Level, LEVELS } from '../engine/kit';
import { allowsSeats } from '../engine/scenario-input';
import { simulate } from '../engine/simulate';
import { loadKit } from '../games/load';
import { shelf } from '../games/shelf';
import { integerFlag } from './arguments';
import { type Command, UsageError } from './command';
import { text } from './text/en';

const MOST_MATCHES = 1_000_000_000;
/** The generator takes 32 bits, so a larger seed would silently repeat a smaller one. */
const HIGHEST_SEED = 2 ** 32 - 1;

function parseLineUp(typed: string, seats: number): Level[] {
  const levels = typed.split(',').map((word) => {
    const level = LEVELS.find((name) => name === word.trim().toLowerCase());
    if (!level) throw new UsageError(text.usage.unknownLevel(word, LEVELS));
    return level;
  });
  if (levels.length > seats) throw new UsageError(text.usage.tooManyBots(levels.length, seats));
  return levels;
}

export const simulateCommand: Command = {
  argument: 'GAME',
  flags: {
    seats: { type: 'string' },
    matches: { type: 'string' },
    seed: { type: 'string' },
    bots: { type: 'string' },
  },
  async run({ argument, flags }, output) {
    const kit = await loadKit(argument);
    const games = shelf.map(({ id }) => id);
    if (!kit) throw new UsageError(text.unknownGame(argument, games));
    const seats = Number(flags.seats ?? kit.about.minSeats);
    if (!allowsSeats(kit.about, seats)) throw new UsageError(text.faults.badSeats(String(flags.seats), kit));

    const matches = integerFlag(flags, 'matches', 0, MOST_MATCHES) ?? 100;
    const seed = integerFlag(flags, 'seed', 0, HIGHEST_SEED) ?? 1;
    const bots = parseLineUp(String(flags.bots ?? 'medium'), seats);
    output.result(simulate(kit, { seats, matches, seed, bots }));
    return 0;
  },
};
