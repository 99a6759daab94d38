import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import type { Tagged } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { runScenario } from '../../engine/scenario';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { emptyBoard, groupsOn, isSuicide } from './groups';
import { nameOfSquare, notation } from './notation';
import { rules } from './rules';
import type { CaptureGo, Move } from './shapes';

const kit = { about, rules, notation, bot };
const on = (square: string): Move => (notation.parse(`play ${square}`) as { move: Tagged }).move as Move;

function table(seats = 3) {
  const chance = seededChance(1);
  const play = new Play<CaptureGo>(rules, seats, {});
  play.begin(chance);

  /** Takes rounds such as `a1 - f6`: the squares by seat, with a dash for none. */
  function move(...rounds: string[]): void {
    for (const round of rounds) {
      const moves = round
        .split(' ')
        .flatMap((square, seat) => (square === '-' ? [] : { seat, move: on(square) }));
      for (const made of moves) expect(play.refusal(made.seat, made.move)).toBeUndefined();
      play.resolve(at(play.prompts, 0).id, moves, chance);
    }
  }
  function rows(): string[] {
    const { side, cells } = play.view(null).board;
    const marks = cells.map((cell) => (typeof cell === 'number' ? 'ABCD'[cell] : (cell ?? '.'))).join('');
    return range(side).map((y) => marks.slice(y * side, (y + 1) * side));
  }
  return { play, move, rows, leave: (seat: number) => play.happen({ type: 'leave', seat }, chance) };
}

test('the board has at least twelve squares for each player', () => {
  expect(range(10).map((extra) => emptyBoard(3 + extra).side)).toEqual([6, 7, 8, 9, 10, 10, 11, 11, 12, 12]);
});

describe('a round', () => {
  test('places letters by row and column, and an @ for a collision', () => {
    const { play, move, rows } = table();
    move('b1 a3 a3');
    expect(rows().slice(0, 2)).toEqual(['..@...', 'A.....']);
    expect(play.view(0).alive).toEqual([0, 1, 2]);
  });

  test('may be played on an @, but not on a letter or off the board', () => {
    const { play, move, rows } = table();
    move('b1 a3 a3');
    expect(rules.choices(play.view(0))).toHaveLength(35);
    expect(play.refusal(0, on('b1'))).toEqual({ code: 'occupied', detail: 'b1' });
    for (const square of ['g1', 'a7'])
      expect(play.refusal(0, on(square))).toEqual({ code: 'offBoard', detail: 'f6' });
    move('f1 a3 f6');
    expect(rows()[0]).toBe('..B...');
  });

  test('counts the later of two moves', () => {
    const moves = [
      [0, 'play a1'],
      [0, 'play c3'],
      [1, 'play a1'],
      [2, 'play f6'],
    ];
    expect(runScenario(kit, { game: about.id, seats: 3, moves })).toMatchObject({ scores: [1, 1, 1] });
  });
});

describe('doom', () => {
  test('comes from an @ on the last liberty, and takes all that player’s letters', () => {
    const { play, move, rows } = table();
    move('a1 a2 f6', 'd4 b1 b1');
    expect(rows()).toEqual(['@B....', '@.....', '......', '...@..', '......', '.....C']);
    expect(play.view(0).recent.at(-1)?.dooms).toEqual([{ seat: 0, cause: 'captured', letters: 2 }]);
    expect(play.prompts.map(({ seat }) => seat)).toEqual([1, 2]);
  });

  test('spares a group while any member has a liberty, and corners do not join', () => {
    const { play, move } = table();
    move('a1 a2 f6', 'b1 b2 f5', 'c2 a3 f4');
    const groups = groupsOn(play.view(0).board).filter(({ seat }) => seat === 0);
    expect(groups.map(({ liberties }) => liberties.map(nameOfSquare))).toEqual([['c1'], ['c1', 'c3', 'd2']]);
  });

  test('is not escaped by capturing', () => {
    const { play, move } = table();
    move('a2 b1 b2', 'f6 f1 c1');
    // A on a1 takes B's last liberty, and C on a3 takes A's.
    move('a1 f2 a3');
    expect(
      play
        .view(0)
        .recent.at(-1)
        ?.dooms.map(({ seat }) => seat),
    ).toEqual([0, 1]);
    expect(play.outcome).toEqual({ winners: [2] });
  });

  test('can be one’s own doing', () => {
    const { play, move } = table();
    move('f6 a2 b1');
    expect(['a1', 'b2'].map((square) => isSuicide(play.view(0).board, 0, on(square)))).toEqual([true, false]);
    move('a1 a3 c1');
    expect(play.view(0).alive).toEqual([1, 2]);
  });

  test('falls on whoever did not play, or left', () => {
    const { play, move, leave } = table(4);
    leave(3);
    move('a1 c3 - -');
    expect(
      play
        .view(0)
        .recent.at(-1)
        ?.dooms.map(({ cause }) => cause),
    ).toEqual(['absent', 'left']);
    expect(play.outcome).toBeUndefined();
  });
});

describe('a count of letters', () => {
  test('includes the last round’s, when all are doomed together', () => {
    const { play, move } = table();
    move('f6 a2 b1', 'a1 - -');
    expect(play.scores()).toEqual([2, 1, 1]);
    expect(play.outcome).toEqual({ winners: [0] });
  });

  test('has no winner if it is tied', () => {
    const { play, move } = table();
    move('a1 c3 f6', '- - -');
    expect(play.outcome).toEqual({ winners: [] });
  });

  test('leaves out a leaver', () => {
    const { play, move, leave } = table();
    move('a1 c3 c3', 'a2 e5 c3', 'a3 c4 c4', 'a4 c4 f1', 'a5 c5 a6');
    move('b1 c6 -');
    leave(0);
    move('- - -');
    expect(play.scores()).toEqual([6, 4, 0]);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test('follows three rounds in a row with no change', () => {
    const { play, move } = table();
    move('c3 c3 c3', 'c3 c3 c3', 'c3 c3 c3', 'c3 f6 c3', 'c3 c3 c3', 'c3 c3 c3');
    expect(play.outcome).toBeUndefined();
    move('c3 c3 c3');
    expect(play.outcome).toEqual({ winners: [1] });
  });
});

describe('the notation', () => {
  test('takes any case and spacing', () => {
    expect(notation.parse(' PLAY  B 12')).toEqual({ move: { type: 'play', x: 11, y: 1 } });
  });

  test.each(['play', 'play a0', 'play 1a', 'play a99', 'play a1 b2'])('refuses "%s"', (typed) => {
    expect(notation.parse(typed)).toEqual({ refusal: { code: 'notASquare' } });
  });
});

describe('the bot', () => {
  test('runs from a capture, and makes one', () => {
    const { play, move } = table();
    move('a1 a2 e5');
    const choice = (seat: number): string =>
      nameOfSquare(bot(play.view(seat), 'medium', seededChance(1), {}));
    expect([choice(0), choice(1)]).toEqual(['b1', 'b1']);
  });

  test('wins far more than its third against random play', () => {
    const { wins } = simulate(kit, { seats: 3, matches: 40, seed: 1, bots: ['medium', 'random'] });
    expect(wins[0]).toBeGreaterThan(28);
  });
});
