import * as v from 'valibot';
import { expect, test } from 'vitest';
import { about } from '../games/pure-skill/about';
import type { Game } from './game';
import type { GameKit, Level } from './kit';
import { simulate, type Simulation, STEP_LIMIT } from './simulate';

interface Boast {
  state: string[];
  move: { type: string };
  view: null;
  event: never;
  options: Record<string, never>;
  refusal: 'no';
}

/** Each of three seats in turn names its bot's level, and the hard ones win. */
const boast: Game<Boast> = {
  version: 1,
  options: {},
  move: v.object({ type: v.string() }),
  setup: () => [],
  prompts: (said) => [{ id: `turn-${said.length}`, seat: said.length % 3 }],
  view: () => null,
  choices: () => [],
  check: () => undefined,
  apply: (said, moves) => void said.push(...moves.map(({ move }) => move.type)),
  on: () => undefined,
  scores: () => [0, 0, 0],
  outcome: (said) =>
    said.length < 3 ? undefined : { winners: [0, 1, 2].filter((seat) => said[seat] === 'hard') },
};

function run(bots: Level[], changes: Partial<Game<Boast>> = {}, settings: Partial<Simulation> = {}) {
  const kit = {
    about,
    rules: { ...boast, ...changes },
    notation: { parse: () => undefined, format: ({ type }) => type },
    bot: (_, level) => ({ type: level }),
  } as GameKit;
  return simulate(kit, { seats: 3, matches: 6, seed: 1, bots, ...settings });
}

test('wins follow a bot round the table', () => {
  expect(run(['easy', 'hard', 'easy'])).toEqual({ matches: 6, finished: 6, moves: 18, wins: [0, 6, 0] });
});

test('the last level fills the table, and a shared win counts for each winner', () => {
  expect(run(['easy', 'hard']).wins).toEqual([0, 6, 6]);
});

test('the line-up moves one seat each match', () => {
  const firstSeatWins: Partial<Game<Boast>> = {
    outcome: (said) => (said.length ? { winners: [0] } : undefined),
  };
  expect(run(['easy'], firstSeatWins, { matches: 2 }).wins).toEqual([1, 0, 1]);
  expect(run(['easy'], firstSeatWins).wins).toEqual([2, 2, 2]);
});

test('each finished match is shown with the places of its seats', () => {
  const places: number[][] = [];
  run(['easy'], {}, { matches: 2, onFinish: (_, placeOf) => places.push([0, 1, 2].map(placeOf)) });
  expect(places).toEqual([
    [0, 1, 2],
    [2, 0, 1],
  ]);
});

test('the seed decides the chance', () => {
  const lottery: Partial<Game<Boast>> = {
    setup: (table) => table.shuffle(['hard', 'easy', 'easy']),
  };
  const wins = (seed: number): number[] => run(['easy'], lottery, { matches: 300, seed }).wins;
  expect(wins(1)).toEqual(wins(1));
  expect(wins(1)).not.toEqual(wins(2));
});

test('a match that stalls or runs away is not counted as finished', () => {
  expect(run(['hard'], { prompts: () => [] })).toEqual({
    matches: 6,
    finished: 0,
    moves: 0,
    wins: [0, 0, 0],
  });
  expect(run(['hard'], { outcome: () => undefined }, { matches: 1 })).toMatchObject({
    finished: 0,
    moves: STEP_LIMIT - 1,
  });
});

test('a bot’s illegal move is an error', () => {
  expect(() => run(['hard'], { check: () => ({ code: 'no' }) })).toThrow('"hard" was refused: no');
});
