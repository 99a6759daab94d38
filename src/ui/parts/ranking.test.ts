import '../../../test/english';
import { expect, it } from 'vitest';
import { isScored, rank, winnerNames, wonOnScore } from './ranking';

const players = [
  { name: 'Ann', bot: false },
  { name: 'Ben', bot: false, role: 'player' },
  { name: 'Cai', bot: false, role: 'judge' },
  { name: 'Dev', bot: false, role: 'audience' },
  { name: 'Eve', bot: false },
] as const;
const tally = (scores: number[]) => ({ game: 'pure-skill', players: [...players], scores, winners: [] });

it('ranks only players, and a latecomer who sits after the judge keeps their own score', () => {
  expect(rank(tally([1, 3, 9, 9, 2])).map(({ name, score }) => `${name} ${score}`)).toEqual([
    'Ben 3',
    'Eve 2',
    'Ann 1',
  ]);
});

it('shows noughts only in a game that is won on points', () => {
  expect(isScored(tally([0, 0, 0, 0, 0]))).toBe(true);
  expect(isScored({ ...tally([0, 0, 0, 0, 0]), game: 'unknown' })).toBe(false);
  expect(isScored({ ...tally([0, 1, 0, 0, 0]), game: 'unknown' })).toBe(true);
});

it('credits the win of a seat that was left to its bot', () => {
  const [ann, ben] = players;
  expect(winnerNames({ ...tally([]), players: [ann, { ...ben, left: true }], winners: [0, 1] })).toEqual([
    'Ann',
    'Ben’s bot',
  ]);
});

it('knows when the scores explain the result', () => {
  const won = (winners) => wonOnScore({ ...tally([5, 3, 9, 9, 5]), winners });
  expect([won([0]), won([0, 4]), won([0, 1])]).toEqual([true, true, false]);
});
