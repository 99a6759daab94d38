import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { at, range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { runScenario } from '../../engine/scenario';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { lowestPick, lowestPicks } from './numbers';
import { rules } from './rules';
import type { Crescent } from './shapes';

/** Seat i starts with number i, as in a scenario. */
function table(seats: number) {
  const chance = { ...seededChance(1), lots: range };
  const play = new Play<Crescent>(rules, seats, {});
  play.begin(chance);

  /** Takes rounds such as `3 - 2`: the picks by seat, with a dash for none and `low` for the lowest allowed. */
  function pick(...rounds: string[]): void {
    for (const round of rounds) {
      const moves = round.split(' ').flatMap((word, seat) => {
        const number = word === 'low' ? lowestPick(play.state, seat) : Number(word);
        return word === '-' ? [] : { seat, move: { type: 'pick' as const, number } };
      });
      for (const { seat, move } of moves) expect(play.refusal(seat, move)).toBeUndefined();
      play.resolve(at(play.prompts, 0).id, moves, chance);
    }
  }
  return {
    play,
    pick,
    leave: (seat: number) => play.happen({ type: 'leave', seat }, chance),
    join: (seat: number) => play.happen({ type: 'join', seat }, chance),
    rejoin: (seat: number) => play.move(seat, { type: 'rejoin' }, chance),
    /** Each seat's number, or -1. */
    numbers: () => range(play.seats).map((seat) => play.view(null).ring.indexOf(seat)),
  };
}

describe('the numbers', () => {
  test('player 6 of 8 picks 6, 14, 22, and player 0 picks 8, 16, 24', () => {
    const { play } = table(8);
    expect(lowestPicks(play.view(6), 6, 3)).toEqual([6, 14, 22]);
    expect(play.refusal(6, { type: 'pick', number: 8_000_000_006 })).toBeUndefined();
    expect(play.refusal(0, { type: 'pick', number: 6 })).toEqual({ code: 'notYours', detail: '8, 16, 24' });
  });

  test('are drawn by lot at the start', () => {
    const orders = range(60).map((seed) => {
      const play = new Play<Crescent>(rules, 3, {});
      play.begin(seededChance(seed));
      return play.view(null).ring.join('');
    });
    expect([...new Set(orders)].sort()).toEqual(['012', '021', '102', '120', '201', '210']);
  });

  test('go up by one each round', () => {
    const { pick, numbers } = table(3);
    expect(numbers()).toEqual([0, 1, 2]);
    pick('3 1 2');
    expect(numbers()).toEqual([1, 2, 0]);
  });
});

describe('scoring', () => {
  test.each([
    ['4 5 6 7', [7, 0, 0, 0]],
    ['15 1 11', [0, -4, 0]],
    ['- 100 -', [0, 6, 0]],
    ['- - -', [0, 0, 0]],
  ])('picks of %s score %j', (round, scores) => {
    const { play, pick } = table(scores.length);
    pick(round);
    expect(play.scores()).toEqual(scores);
  });
});

describe('the end', () => {
  test('needs more than 5n', () => {
    const { play, pick } = table(2);
    pick('2 3', '1 2', '2 -');
    expect(play.scores()).toEqual([10, 0]);
    expect(play.outcome).toBeUndefined();
    pick('1 4');
    expect(play.outcome).toEqual({ winners: [0] });
  });

  test('comes after 100 rounds, when the highest share the win', () => {
    const { play, pick } = table(2);
    // Each round's winner scores 4 + 1 − 6.
    pick(...range(49).flatMap(() => ['6 1', '1 6']), '6 1');
    expect(play.outcome).toBeUndefined();
    pick('1 6');
    expect(play.scores()).toEqual([-50, -50]);
    expect(play.outcome).toEqual({ winners: [0, 1] });
    expect(play.view(0).recent).toHaveLength(10);
  });

  test('counts n after a leaver has gone', () => {
    const { play, pick, leave } = table(3);
    pick('low - -', 'low - low');
    expect(play.scores()).toEqual([10, 0, 0]);
    leave(2);
    pick('2 3 -');
    expect(play.scores()).toEqual([15, 0, 0]);
    expect(play.outcome).toEqual({ winners: [0] });
  });

  test('counts n after a joiner has come', () => {
    const { play, pick, join } = table(2);
    pick('2 -', '1 2');
    join(2);
    pick('2 -');
    expect(play.scores()).toEqual([11, 0, 0]);
    expect(play.outcome).toBeUndefined();
  });

  test('gives the game to the last player left, and to nobody if all go', () => {
    const [one, none] = [table(2), table(2)];
    one.leave(0);
    one.pick('- 1');
    expect(one.play.outcome).toEqual({ winners: [1] });
    none.pick('- -', '- -', '- -');
    expect(none.play.outcome).toEqual({ winners: [] });
  });
});

describe('coming and going', () => {
  test('a leaver counts until the round ends, and then the numbers close up', () => {
    const { play, pick, leave, numbers } = table(4);
    leave(1);
    pick('4 - 2 3');
    expect(play.scores()).toEqual([0, 0, 7, 0]);
    expect(numbers()).toEqual([1, -1, 2, 0]);
  });

  test('joiners wait for the round to end, and take the next numbers', () => {
    const { play, pick, join, numbers } = table(2);
    join(2);
    join(3);
    expect(play.prompts.map(({ seat }) => seat)).toEqual([0, 1]);
    pick('2 1');
    expect(numbers()).toEqual([1, 2, 3, 0]);
  });

  test('leaving loses points and keeps a debt', () => {
    const { play, pick, leave, join } = table(3);
    pick('15 1 11', '1 2 3');
    expect(play.scores()).toEqual([5, -4, 0]);
    leave(0);
    leave(1);
    expect([0, 1, 2].map((seat) => play.admits(seat, 100))).toEqual([true, true, false]);
    join(1);
    join(0);
    expect(play.scores()).toEqual([0, -4, 0]);
    expect(play.refusal(0, { type: 'pick', number: 2 })).toEqual({ code: 'notYourTurn' });
    pick('- - 1');
    expect(play.view(null).ring).toEqual([0, 2, 1]);
  });

  test('three rounds missed in a row drop a player, who may rejoin', () => {
    const { play, pick, rejoin, numbers } = table(4);
    pick('low low low -', 'low low low -', 'low low low low', 'low low low -', 'low low low -');
    expect(play.scores()[3]).toBe(7);
    expect(play.refusal(3, { type: 'rejoin' })).toEqual({ code: 'notOut' });
    pick('low low low -');
    expect(play.scores()[3]).toBe(0);
    expect(numbers()[3]).toBe(-1);
    expect(play.prompts.at(-1)).toMatchObject({ seat: 3, optional: true });
    expect(play.refusal(3, { type: 'pick', number: 3 })).toEqual({ code: 'notPlaying' });
    rejoin(3);
    pick('- - - -');
    expect(numbers()[3]).toBe(0);
    expect(play.view(3).missed).toBe(0);
  });

  test('a scenario lists no answers for a dropped player, who is asked nothing but may rejoin', () => {
    const timeout = [null, 'timeout'];
    const moves = [timeout, timeout, [0, 'pick 2'], [1, 'pick 3'], timeout, [2, 'rejoin']];
    expect(runScenario({ about, rules, notation, bot }, { game: about.id, seats: 3, moves })).toEqual({
      steps: [{}, {}, {}, {}, {}, { legal: [] }],
      scores: [5, 0, 0],
      over: false,
      winners: [],
    });
  });

  test('joiners carry on a game that everyone else has left', () => {
    const { play, leave, join } = table(2);
    join(2);
    join(3);
    leave(0);
    leave(1);
    expect(play.prompts.filter(({ sealed }) => sealed).map(({ seat }) => seat)).toEqual([3, 2]);
  });
});

describe('the notation', () => {
  test('takes any case and spacing', () => {
    expect(notation.parse(' Pick  1001 ')).toEqual({ move: { type: 'pick', number: 1001 } });
    expect(notation.parse('REJOIN')).toEqual({ move: { type: 'rejoin' } });
  });

  test.each(['pick 0', 'pick -3', 'pick 9007199254740993'])('refuses "%s"', (typed) => {
    expect(notation.parse(typed)).toEqual({ refusal: { code: 'notANumber' } });
  });
});

test('the bot wins far more than its quarter against random play', () => {
  const kit = { about, rules, notation, bot };
  const { wins } = simulate(kit, { seats: 4, matches: 60, seed: 1, bots: ['medium', 'random'] });
  expect(wins[0]).toBeGreaterThan(30);
});
