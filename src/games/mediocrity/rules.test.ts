import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { at, range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';
import type { Mediocrity } from './shapes';
import { sift } from './sifting';
import { text } from './text/en';

/** A number drawn at random is the highest allowed. */
function table(seats: number) {
  const chance = { ...seededChance(1), random: (bound: number) => bound - 1 };
  const play = new Play<Mediocrity>(rules, seats, {});
  play.begin(chance);

  /** Takes rounds such as `1 - 3`: the picks by seat, with a dash for none. */
  function pick(...rounds: string[]): void {
    for (const round of rounds) {
      const moves = round
        .split(' ')
        .flatMap((word, seat) =>
          word === '-' ? [] : { seat, move: { type: 'pick' as const, number: Number(word) } },
        );
      for (const { seat, move } of moves) expect(play.refusal(seat, move)).toBeUndefined();
      play.resolve(at(play.prompts, 0).id, moves, chance);
    }
  }
  return { play, pick, leave: (seat: number) => play.happen({ type: 'leave', seat }, chance) };
}

/** Rounds of three in which seat 0, 1 or 2 scores. */
const [FIRST, SECOND, THIRD] = ['2 1 3', '1 2 3', '1 3 2'];

describe('the most mediocre number', () => {
  test.each([
    [[6, 1, 4], [], 4, 2],
    [[8, 2, 5, 3], [], 3, 3],
    [[1, 3, 3, 6], [3], 1, 0],
    [[1, 4, 4, 7, 9], [4], 7, 3],
    [[1, 1, 4, 4], [1, 4], null, null],
    [[1, 1, 5, 9, 9], [], 5, 2],
    [[2, 2, 5, 5, 5, 8, 9], [5, 2], 8, 5],
    [[null, 0, 3, 3], [3], 0, 1],
  ])('of %j strikes out %j and is %s', (numbers, struck, mediocre, seat) => {
    expect(sift(numbers)).toEqual({ struck, mediocre, seat });
  });

  test('is explained', () => {
    expect(text.board.reason(sift([1, 3, 3, 6]), 2)).toBe(
      'The middle is shared, so out go the 3s. Of the rest, 1 is the lower of the two in the middle.',
    );
  });
});

describe('a round', () => {
  test('takes 1 to 2n', () => {
    const { play } = table(4);
    expect(rules.choices(play.view(0)).map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(play.refusal(0, { type: 'pick', number: 9 })).toEqual({ code: 'tooHigh', detail: '8' });
  });

  test('gives one point for the mediocre pick, or none', () => {
    const { play, pick } = table(4);
    pick('1 3 3 6', '1 1 4 4');
    expect(play.scores()).toEqual([1, 0, 0, 0]);
  });

  test('draws a number for whoever sent none, and it can score', () => {
    const { play, pick } = table(3);
    pick('2 2 -');
    expect(play.view(null).recent).toEqual([{ picks: [2, 2, 6], drawn: [2] }]);
    expect(play.scores()).toEqual([0, 0, 1]);
  });
});

describe('the end', () => {
  test('waits for 2n points, and then 3, 3, 0 is won by the 0', () => {
    const { play, pick } = table(3);
    pick(FIRST, FIRST, FIRST, SECOND, SECOND);
    expect(play.outcome).toBeUndefined();
    pick(SECOND);
    expect(play.outcome).toEqual({ winners: [2] });
  });

  test('2, 2, 2 goes on, and 3, 2, 2 is won by the 3', () => {
    const { play, pick } = table(3);
    pick(FIRST, FIRST, SECOND, SECOND, THIRD, THIRD);
    expect(play.outcome).toBeUndefined();
    pick(FIRST);
    expect(play.outcome).toEqual({ winners: [0] });
  });

  test('comes with no winner after 10n rounds, of which a view holds only ten', () => {
    const { play, pick } = table(3);
    pick(FIRST, ...range(28).map(() => '1 1 1'));
    expect(play.outcome).toBeUndefined();
    pick('1 1 1');
    expect(play.outcome).toEqual({ winners: [] });
    expect(play.view(0).recent).toHaveLength(10);
  });

  test('can still be a win in the last round', () => {
    const { play, pick } = table(3);
    pick(...range(24).map(() => '1 1 1'), FIRST, FIRST, FIRST, SECOND, SECOND, THIRD);
    expect(play.outcome).toEqual({ winners: [1] });
  });
});

describe('leaving', () => {
  test('shrinks the range only from the next round', () => {
    const { play, pick, leave } = table(4);
    leave(1);
    expect(play.prompts.map(({ seat }) => seat)).toEqual([0, 2, 3]);
    pick('8 - 7 1');
    expect(play.scores()).toEqual([0, 0, 1, 0]);
    expect(play.view(0).highest).toBe(6);
  });

  test('takes the leaver’s points out of the total and the line-up', () => {
    const { play, pick, leave } = table(4);
    pick('1 3 4 2', '1 3 4 2');
    leave(3);
    pick(FIRST, FIRST, FIRST, FIRST, FIRST);
    expect(play.outcome).toBeUndefined();
    pick(SECOND);
    expect(play.scores()).toEqual([5, 1, 0, 2]);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test('ends the game with no winner when two are left', () => {
    const { play, pick, leave } = table(3);
    pick(FIRST);
    leave(2);
    expect(play.outcome).toEqual({ winners: [] });
  });
});

describe('the notation', () => {
  test('takes any case and spacing', () => {
    expect(notation.parse('  PICK   07 ')).toEqual({ move: { type: 'pick', number: 7 } });
  });

  test.each(['pick', 'pick 0', 'pick -1', 'pick 2.5', 'pick 1 2', 'pick 1e1', 'pick two'])(
    'refuses "%s"',
    (typed) => {
      expect(notation.parse(typed)).toEqual({ refusal: { code: 'notANumber' } });
    },
  );
});

describe('the bot', () => {
  test('shuns a point that would cost it the game', () => {
    const { play, pick } = table(3);
    // At 2, 3, 0 it wins if either rival scores, and loses to the 0 if it scores itself.
    pick(FIRST, FIRST, SECOND, SECOND, SECOND);
    const view = { ...play.view(0), recent: [] };
    const picks = range(20).map((seed) => bot(view, 'medium', seededChance(seed), {}).number);
    expect(picks.filter((number) => number === 1 || number === 6).length).toBeGreaterThan(12);
  });

  test('wins more than its third against random play', () => {
    const kit = { about, rules, notation, bot };
    const { wins } = simulate(kit, { seats: 3, matches: 150, seed: 1, bots: ['medium', 'random'] });
    expect(wins[0]).toBeGreaterThan(65);
  });
});
