import { describe, expect, test } from 'vitest';
import { loadKit } from '../games/load';
import type { GameKit } from './kit';
import { runScenario, type ScenarioResult } from './scenario';

const pureSkill = (await loadKit('pure-skill')) as GameKit;
const hearts = (await loadKit('hearts')) as GameKit;

type Moves = [number | null, string][];

function play(kit: GameKit, scenario: object): ScenarioResult {
  const result = runScenario(kit, scenario);
  if ('error' in result) throw new Error(result.error.code);
  return result;
}

const bids = (moves: Moves, kit = pureSkill): ScenarioResult =>
  play(kit, { deals: [{ stock: ['3S', 'KS'] }], moves });
const refusals = ({ steps }: ScenarioResult): unknown[] => steps.map(({ refused }) => refused?.code);
const suit = (letter: string): string[] =>
  'A K Q J 10 9 8 7 6 5 4 3 2'.split(' ').map((rank) => rank + letter);

describe('sealed moves', () => {
  test('count only when all are in, in any order', () => {
    const moves: Moves = [
      [2, 'bid 5'],
      [0, 'bid Q'],
      [1, 'bid 5'],
    ];
    expect(bids(moves.slice(0, 2)).scores).toEqual([0, 0, 0]);
    expect(bids(moves)).toMatchObject({ scores: [3, 0, 0], over: false, winners: [] });
  });

  const changeOfMind: Moves = [
    [0, 'bid A'],
    [0, 'bid K'],
    [1, 'bid 5'],
    [2, 'bid 4'],
  ];

  test('can’t be changed where the first counts', () => {
    const result = bids(changeOfMind);
    expect(result.steps[1]).toEqual({ legal: [], refused: { code: 'alreadySealed' } });
    expect(result.scores).toEqual([0, 3, 0]);
  });

  test('can be changed where the last counts', () => {
    const { rules } = pureSkill;
    const prompts = (state: unknown) =>
      rules.prompts(state).map((prompt) => ({ ...prompt, sealed: 'last' as const }));
    expect(bids(changeOfMind, { ...pureSkill, rules: { ...rules, prompts } }).scores).toEqual([3, 0, 0]);
  });

  test('stand when the others time out', () => {
    const { steps } = bids([
      [0, 'bid K'],
      [null, 'timeout'],
      [0, 'bid K'],
    ]);
    expect(steps[1]).toEqual({});
    expect(steps[2]?.refused).toEqual({ code: 'alreadyBid', detail: 'K' });
    expect(steps[2]?.legal).toHaveLength(12);
  });

  test('are resolved when the last seat awaited leaves', () => {
    const { steps } = bids([
      [0, 'bid K'],
      [1, 'bid 2'],
      [2, 'leave'],
      [0, 'bid 3'],
      [2, 'leave'],
    ]);
    expect(steps[3]).toEqual({ legal: expect.not.arrayContaining(['bid K']) });
    expect(steps[4]).toEqual({ legal: [], refused: { code: 'alreadyLeft' } });
  });
});

describe('refused moves', () => {
  test('give a reason, change nothing, and let the scenario go on', () => {
    const bad: Moves = [
      [0, 'dance'],
      [0, 'bid 14'],
      [3, 'bid 2'],
      [-1, 'bid 2'],
      [0.5, 'bid 2'],
      [null, 'bid 2'],
    ];
    const result = bids([...bad, [0, 'bid Q'], [1, 'bid 5'], [2, 'bid 5']]);
    expect(refusals(result).join(' ').trim()).toBe(
      'unreadable noSuchCard noSuchSeat noSuchSeat noSuchSeat needsSeat',
    );
    expect(result.scores).toEqual([3, 0, 0]);
  });

  test('include everything after the end', () => {
    const result = bids(Array.from({ length: 14 }, () => [null, 'timeout']));
    expect(result.over).toBe(true);
    expect(refusals(result).slice(-2)).toEqual([undefined, 'matchOver']);
  });
});

describe('deals', () => {
  test('fix the hands, and `legal` is left out where it would be long', () => {
    const passes: Moves = [
      [0, 'pass 2C 3C 4C'],
      [1, 'pass 2D 3D 4D'],
      [2, 'pass 2S 3S 4S'],
      [3, 'pass 2H 3H 4H'],
    ];
    const { steps } = play(hearts, {
      deals: [{ hands: ['C', 'D', 'S', 'H'].map(suit) }],
      moves: [...passes, [0, 'play 5C'], [1, 'play 2C']],
    });
    expect(steps).toEqual([
      {},
      {},
      {},
      {},
      { legal: [], refused: { code: 'notYourTurn' } },
      { legal: ['play 2C'] },
    ]);
  });

  test('may fix part of a hand, in any case', () => {
    const result = play(hearts, {
      deals: [{ hands: [null, ['qs', 'AS', 'Ks']] }],
      moves: [[1, 'pass QS KS AS']],
    });
    expect(result.steps).toEqual([{}]);
  });

  test('leave the rest to chance, which is the same on every run', () => {
    const scenario = { options: { target: 1 }, moves: Array.from({ length: 53 }, () => [null, 'timeout']) };
    const result = play(hearts, scenario);
    expect(result.scores.some((score) => score > 0)).toBe(true);
    expect(play(hearts, scenario)).toEqual(result);
  });
});

test.each<[string, object, object]>([
  ['hearts', { seats: 3 }, { code: 'badSeats', detail: '3' }],
  ['hearts', { seats: '4' }, { code: 'badField', detail: 'seats' }],
  ['hearts', { options: { target: 0 } }, { code: 'badOption', detail: 'target' }],
  ['hearts', { options: { moon: true } }, { code: 'badOption', detail: 'moon' }],
  ['hearts', { moves: [[0]] }, { code: 'badField', detail: 'moves.0.1' }],
  ['hearts', { deals: [{ hand: [] }] }, { code: 'badField', detail: 'deals.0.hand' }],
  ['hearts', { deals: [{ hands: [['1C']] }] }, { code: 'unknownCard', detail: '1C', deal: 0 }],
  ['hearts', { deals: [{}, { hands: [['2C'], ['2C']] }] }, { code: 'repeatedCard', detail: '2C', deal: 1 }],
  ['hearts', { deals: [{ hands: [[], [], [], [], []] }] }, { code: 'tooManyHands' }],
  ['hearts', { deals: [{ hands: [[...suit('C'), '2D']] }] }, { code: 'handTooLong' }],
  ['hearts', { deals: [{ stock: ['2C'] }] }, { code: 'stockTooLong' }],
  ['pure-skill', { deals: [{ stock: ['3H'] }] }, { code: 'unknownCard' }],
  ['pure-skill', { deals: [{ hands: [['3H']] }] }, { code: 'dealsNoHands' }],
  ['pure-skill', { deals: [{}, {}] }, { code: 'dealsOnce' }],
])('%s can’t be run with %j', (game, scenario, error) => {
  expect(runScenario(game === 'hearts' ? hearts : pureSkill, scenario)).toMatchObject({ error });
});
