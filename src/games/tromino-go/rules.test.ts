import { describe, expect, it } from 'vitest';
import { gameAt, piecesIn } from '../../../test/games/tromino-go';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { notation } from './notation';
import { resultOf, rules } from './rules';

// AAbCC
// AbbCa
// ...aa
const OPENING = ['A 0,0 1,0 0,1', 'b 2,0 1,1 2,1', 'C 3,0 4,0 3,1', 'a 4,1 4,2 3,2'];
const opened = (count: number) => gameAt({ pieces: piecesIn(...OPENING.slice(0, count)) });

// The b at 0,0 is walled in but for the square 1,1 in its crook, whose way out is by 2,1 or 1,2.
// ...A..
// ..AA..
// .BbbCC
// BBb..C
// .BB...
// ..B...
const WALLED = ['b 0,0 1,0 0,1', 'A 0,-1 1,-1 1,-2', 'B -1,0 -1,1 -2,1', 'C 2,0 3,0 3,1', 'B -1,2 0,2 0,3'];
/** Seat 0 is to play an A. */
const A_TO_PLAY = { turns: 6 };
const CLOSING = 'place 1,1 2,1 1,2';

/** Pieces in a row that runs left from -2,1, each joined only to the next. The fourth and the last are As. */
function tail(count: number): string[] {
  return range(count).map((index) => {
    const x = -3 - 2 * index;
    return `${index === count - 1 || index === 3 ? 'A' : 'cb'[index % 2]} ${x},1 ${x - 1},1 ${x - 1},0`;
  });
}
const FULL = piecesIn(...WALLED, ...tail(25));
const TAIL_END = '-51,1';

describe('the order of play', () => {
  it('starts with either player, by chance', () => {
    const starters = range(20).map((seed) => {
      const play = new Play(rules, 2, {});
      play.begin(seededChance(seed));
      return play.prompts[0].seat;
    });
    expect(new Set(starters)).toEqual(new Set([0, 1]));
  });

  it('is A, b, C, a, B, c', () => {
    const game = gameAt();
    for (const piece of [...OPENING, 'B 5,0 5,1 6,1', 'c 5,2 6,2 5,3']) game.move(`place ${piece.slice(2)}`);
    const order = game.state.round.pieces.map(({ seat, letter }) => ['ABC', 'abc'][seat][letter]);
    expect(order.join('')).toBe('AbCaBc');
    expect(game.refusal('place 0,2 1,2 0,3', 1)).toBe('notYourTurn');
  });
});

describe('placing', () => {
  it.each([
    [0, '40,-7 41,-7 41,-6', undefined],
    [0, '400,0 401,0 400,1', 'tooFar'],
    [1, '1,1 2,1 1,2', undefined],
    [1, '0,-1 1,-1 1,-2', undefined],
    [1, '2,0 3,0 3,1', 'openingEdges'],
    [1, '1,0 2,0 2,1', 'overlaps'],
    [2, '0,2 1,2 2,2', 'badShape'],
    [2, '1,2 2,2 2,3', undefined],
    [2, '1,-1 2,-1 2,-2', 'openingApart'],
    [2, '3,1 4,1 4,2', 'openingEdges'],
    [3, '2,-1 3,-1 3,-2', 'openingApart'],
    [3, '3,-1 4,-1 4,-2', undefined],
    [4, '5,0 5,1 6,1', undefined],
    [4, '2,2 2,3 3,3', 'sameLetter'],
    [4, '-1,0 -1,1 -2,1', 'noOpponent'],
    [4, '5,2 6,2 6,3', 'tooLittle'],
    [4, '900,0 901,0 900,1', 'noOpponent'],
  ])('after %i pieces, on %s, is refused as %s', (count, squares, code) => {
    const text = `place ${squares}`;
    expect(notation.parse(text).refusal?.code ?? opened(count).refusal(text)).toBe(code);
  });

  it('lets the fourth piece touch the first', () => {
    const game = gameAt({ pieces: piecesIn(OPENING[0], OPENING[1], 'C 1,2 2,2 1,3') });
    expect(game.refusal('place 0,2 0,3 -1,3')).toBeUndefined();
  });

  it('is allowed in No Man’s Land', () => {
    const ring = ['b 0,-1 1,-1 1,-2', 'C 2,0 2,1 3,1', 'C 0,2 1,2 0,3', 'b -1,0 -1,1 -2,0'];
    const game = gameAt({ pieces: piecesIn(...ring), ...A_TO_PLAY });
    expect(game.refusal('place 0,1 1,1 1,0')).toBeUndefined();
  });
});

describe('surrounding', () => {
  it('scores the difference, and the loser starts the next round', () => {
    const game = gameAt({ pieces: piecesIn(...WALLED), ...A_TO_PLAY });
    game.move(CLOSING);
    expect(game.state.finished).toMatchObject([{ by: 'surround', winner: 0, points: 1, surrounded: [0, 1] }]);
    expect(game.state.round).toMatchObject({ starter: 1, pieces: [] });
  });

  it('is not prevented by an edge on No Man’s Land', () => {
    const game = gameAt({ pieces: piecesIn(...WALLED, 'c 4,0 4,1 5,1', 'c 1,3 1,4 2,4'), ...A_TO_PLAY });
    game.move('place 2,2 3,2 2,3');
    expect(game.state.finished).toMatchObject([{ surrounded: [0, 1] }]);
  });

  it('can be done to oneself', () => {
    const pieces = piecesIn(...WALLED).map((piece) => ({ ...piece, seat: 1 - piece.seat }));
    const game = gameAt({ pieces: [...pieces, ...piecesIn('c 1,3 1,4 2,4')], ...A_TO_PLAY });
    game.move('place 2,2 3,2 2,3');
    expect(game.play.scores()).toEqual([0, 1]);
  });

  it('spares a piece whose group has an outside edge elsewhere', () => {
    const pieces = piecesIn(...WALLED.with(3, 'c 2,0 3,0 3,1'));
    const game = gameAt({ pieces, ...A_TO_PLAY });
    game.move(CLOSING);
    expect(game.state.finished).toEqual([]);
  });

  it('of equal numbers is a tie', () => {
    const half = piecesIn(...WALLED, 'A 1,1 2,1 1,2');
    const mirror = half.map((piece) => ({ ...piece, x: piece.x + 6, seat: 1 - piece.seat }));
    const { round } = gameAt({ pieces: [...half, ...mirror] }).state;
    expect(resultOf(round)).toMatchObject({ winner: null, points: 0, surrounded: [1, 1] });
  });

  it('with the thirtieth piece is not doubled, however many turns have gone', () => {
    const game = gameAt({ pieces: FULL.slice(0, 29), turns: 36 });
    game.move(CLOSING);
    expect(game.play.scores()).toEqual([1, 0]);
  });
});

describe('once thirty pieces are down', () => {
  it.each([
    [CLOSING, 'mustMove'],
    ['move 0,0 to 1,1 2,1 1,2', 'wrongPiece'],
    ['move 9,9 to 1,1 2,1 1,2', 'wrongPiece'],
    ['move -9,1 to 1,1 2,1 1,2', 'wouldSplit'],
    [`move ${TAIL_END} to -51,1 -52,1 -52,0`, 'samePlace'],
    [`move ${TAIL_END} to -51,0 -51,1 -52,1`, undefined],
    [`move ${TAIL_END} to -1,-1 -1,-2 0,-2`, 'sameLetter'],
    ['pass', 'canPlay'],
  ])('"%s" is refused as %s', (text, code) => {
    expect(gameAt({ pieces: FULL }).refusal(text)).toBe(code);
  });

  it('a piece with no outside edge stays put', () => {
    const pieces = piecesIn(...WALLED.with(0, 'A 0,0 1,0 0,1'), 'c 1,1 2,1 1,2', ...tail(24));
    expect(gameAt({ pieces }).refusal('move 0,0 to 5,0 5,1 4,1')).toBe('shutIn');
  });

  it('a surround scores double', () => {
    const game = gameAt({ pieces: FULL }, [5, 1]);
    game.move(`move ${TAIL_END} to 1,1 2,1 1,2`);
    expect(game.state.finished).toMatchObject([{ points: 2, doubled: true }]);
    expect(game.state.ending).toEqual({ winner: 0, by: 'points', prize: 12 });
  });

  it('the sixtieth turn of moving ties the round, and the second player starts the next', () => {
    const game = gameAt({ pieces: FULL, movingTurns: 59 });
    game.move(`move ${TAIL_END} to -51,0 -51,1 -52,1`);
    expect(game.state.finished).toMatchObject([{ by: 'limit', winner: null }]);
    expect(game.onTurn()).toBe(1);
  });

  it('a stuck player passes, which moves the letter on, and the sixth pass running ties the round', () => {
    // Seat 1 is to move an a, and has none.
    const game = gameAt({ pieces: FULL, turns: 33 });
    expect(rules.choices(game.play.view(1))).toEqual([{ type: 'pass' }]);
    game.move('pass');
    expect(game.state.round).toMatchObject({ turns: 34, passesInARow: 1, pieces: FULL });
    const last = gameAt({ pieces: FULL, turns: 33, passesInARow: 5 });
    last.move('pass');
    expect(last.state.finished).toMatchObject([{ by: 'passes', winner: null }]);
  });

  it('and not before, pieces move', () => {
    expect(opened(4).refusal('move 0,0 to 5,0 5,1 6,1')).toBe('mustPlace');
  });
});

describe('a concession', () => {
  it('is no play, stands for the round, and may be accepted out of turn', () => {
    const game = opened(2);
    expect(game.refusal('accept', 1)).toBe('noOffer');
    game.move('concede 2', 0);
    expect(game.refusal('concede 1', 0)).toBe('offerStands');
    expect(game.refusal('accept', 0)).toBe('noOffer');
    game.move('place 3,0 4,0 3,1', 0);
    game.move('place 4,1 4,2 3,2', 1);
    game.move('accept', 1);
    expect(game.play.scores()).toEqual([0, 2]);
    expect([game.onTurn(), game.refusal('accept', 1)]).toEqual([0, 'noOffer']);
  });

  it('is not doubled', () => {
    const game = gameAt({ pieces: FULL, movingTurns: 4 });
    game.move('concede 3', 1);
    game.move('accept', 0);
    expect(game.play.scores()).toEqual([3, 0]);
  });
});

it.each(['timeout', 'leave'] as const)('a %s loses the game, even from ahead', (type) => {
  const game = gameAt({}, [5, 0]);
  game.happen(type, 0);
  expect(game.play.outcome).toEqual({ winners: [1] });
  expect(game.state.ending.prize).toBe(4);
});

it('reads a piece’s squares in any order, as people type them', () => {
  expect(notation.format(notation.parse(' Play (1, -1) (0,0)  (1,0)').move)).toBe('place 1,-1 0,0 1,0');
  expect(notation.parse('concede 8')).toEqual({ refusal: { code: 'badPoints' } });
});
