import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { evenOdds, likelyHabits, type Odds } from './odds';
import { type Chooser, mixedMove, mixedStrategy, type Simultaneous } from './simultaneous';

/** A game for two, in which the second pays the first what the table says. Both begin set on their first move. */
function duel(payments: number[][], rival: Partial<Chooser> = {}, playouts = 60_000): Simultaneous<null> {
  const first = (count: number): Chooser => ({
    habit: range(count).map((move) => Number(move === 0)),
    trust: 0,
  });
  return {
    choosers: [first(payments.length), { ...first(payments[0].length), ...rival }],
    me: 0,
    sample: () => null,
    value: ([row, column], chooser) => (chooser === 0 ? 1 : -1) * payments[row][column],
    playouts,
  };
}

function expectNear(odds: Odds, expected: Odds): void {
  expect(odds).toEqual(expected.map((chance) => expect.closeTo(chance, 1)));
}

// prettier-ignore
const ROCK_PAPER_SCISSORS = [[0, -1, 1], [1, 0, -1], [-1, 1, 0]];

// prettier-ignore
test.each<[string, number[][], Odds]>([
  ['rock, paper, scissors', ROCK_PAPER_SCISSORS, evenOdds(3)],
  ['the same where rock wins double', [[0, -1, 2], [1, 0, -1], [-2, 1, 0]], [1 / 4, 1 / 2, 1 / 4]],
  ['odds and evens', [[-2, 3], [3, -4]], [7 / 12, 5 / 12]],
  ['a game with a saddle point', [[4, 0, 1], [3, 2, 5], [0, 1, 6]], [0, 1, 0]],
])('finds the equilibrium of %s', (_, payments, equilibrium) => {
  expectNear(mixedStrategy(duel(payments), seededChance(1)), equilibrium);
});

test('finds it through luck, and for a chooser who is not the first', () => {
  const chance = seededChance(2);
  // prettier-ignore
  const round = duel([[3, 0], [0, 1]]);
  const value = (moves: number[], chooser: number, luck: number) => luck * round.value(moves, chooser, null);
  expectNear(mixedStrategy({ ...round, me: 1, sample: () => chance.random(3), value }, chance), [
    1 / 4,
    3 / 4,
  ]);
});

test('answers a habit that it trusts, and hedges against one that it does not', () => {
  const paper = (trust: number) => mixedStrategy(duel(ROCK_PAPER_SCISSORS, { trust }), seededChance(1))[1];
  expect(paper(1)).toBe(1);
  // A rival who is free half the time meets paper with scissors, and paper two times in three is the most that pays.
  expect(paper(0.5)).toBeCloseTo(2 / 3, 1);
});

test('draws its moves from the mix, and the same ones for a seed', () => {
  const round = duel(ROCK_PAPER_SCISSORS, {}, 600);
  const draws = () => range(30).map((seed) => mixedMove(round, seededChance(seed)));
  expect(new Set(draws())).toEqual(new Set([0, 1, 2]));
  expect(draws()).toEqual(draws());
});

test.each([1, 0.1, 0])('keeps to its budget at an effort of %d, however many choose', (effort) => {
  let playouts = 0;
  const choosers = range(20).map(() => ({ habit: evenOdds(5), trust: 0 }));
  const value = () => playouts++ % 7;
  mixedMove({ choosers, me: 3, sample: () => null, value, playouts: 1000 }, seededChance(1), effort);
  expect(playouts).toBe(1000 * effort);
});

test('comes to believe in a habit, and drops it soon after it is broken', () => {
  const kept = range(20).map(() => [0.2, 0.9]);
  const broken = [0.2, 0.02];
  expect(likelyHabits([0.9, 0.1], kept)[1]).toBeGreaterThan(0.9);
  expect(likelyHabits([0.9, 0.1], [...kept, broken, broken])[1]).toBeLessThan(0.2);
});
