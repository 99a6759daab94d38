// Prints how each level of bot does against a weaker one, as rows of the table in docs/performance.md.
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { LEVELS } from '../../../src/engine/kit';
import { sum } from '../../../src/engine/lists';
import { loadKit } from '../../../src/games/load';
import { gameName } from '../../../src/cli/game-names';
import { type Contest, contest, type Result, wilson } from './contest';
import { PAIRINGS, PUBLISHED_SEED, TABLES } from './tables';

const USAGE =
  'npm run bench:bots -- [GAME…] [--matches N] [--seats N] [--levels hard,medium]… [--seed N] [--effort SHARE]';
const HEAD = ['Game', 'Seats', 'Bot', 'Against', 'Won', 'Share', '95% interval', 'Even', 'Mean, most ms'];

const number = v.pipe(v.string(), v.transform(Number), v.number(), v.minValue(0));
const count = v.pipe(number, v.integer(), v.minValue(1));
const level = v.picklist(LEVELS);
const pairing = v.pipe(
  v.string(),
  v.transform((text) => text.split(',')),
  v.strictTuple([level, level]),
);
const requestSchema = v.object({
  games: v.array(v.picklist(Object.keys(TABLES))),
  levels: v.optional(v.array(pairing)),
  matches: v.optional(count),
  seats: v.optional(count),
  seed: v.optional(count),
  effort: v.optional(number),
});

function refuse(problem: string): never {
  console.error(`${problem}\nUsage: ${USAGE}`);
  process.exit(2);
}

function readRequest(): v.InferOutput<typeof requestSchema> {
  const text = { type: 'string' } as const;
  const options = {
    matches: text,
    seats: text,
    seed: text,
    effort: text,
    levels: { ...text, multiple: true },
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return v.parse(requestSchema, { ...values, games: positionals });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const rowOf = (cells: (string | number)[]): string => `| ${cells.join(' | ')} |`;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

function cellsOf({ pairing, seats, matches }: Contest, { won, even, times }: Result): (string | number)[] {
  const mean = sum(times) / times.length;
  const most = times.reduce((longest, time) => Math.max(longest, time), 0);
  return [
    seats,
    ...pairing,
    `${won} of ${matches}`,
    percent(won / matches),
    wilson(won, matches).map(percent).join('–').replace('%', ''),
    percent(even),
    pairing[0] === 'hard' ? `${mean.toFixed(mean < 10 ? 1 : 0)}, ${Math.round(most)}` : '',
  ];
}

const { games, levels = PAIRINGS, seed = PUBLISHED_SEED, effort, ...asked } = readRequest();
console.log(`${rowOf(HEAD)}\n${rowOf(HEAD.map(() => '---'))}`);
for (const id of games.length > 0 ? games : Object.keys(TABLES)) {
  const kit = await loadKit(id);
  const { minSeats, maxSeats } = kit.about;
  const { matches: usual, hardMatches = usual } = TABLES[id];
  const seats = asked.seats ?? TABLES[id].seats;
  if (seats < minSeats || seats > maxSeats) refuse(`${gameName(id)} seats ${minSeats} to ${maxSeats}.`);
  for (const pairing of levels) {
    const matches = asked.matches ?? (pairing.includes('hard') ? hardMatches : usual);
    const terms = { pairing, seats, matches, seed, effort };
    console.log(rowOf([gameName(id), ...cellsOf(terms, contest(kit, terms))]));
  }
}
