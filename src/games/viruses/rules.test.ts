import { describe, expect, it } from 'vitest';
import { gameAt } from '../../../test/games/viruses';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { areaAround, keyOf } from '../../equipment/grid';
import { notation } from './notation';
import { rules } from './rules';

/** Two blocks, which never change by themselves. */
const EVEN = 'A@...B@ / @@...@@';
const A_LEADS = 'AA...B@ / @@...@@';

describe('the start', () => {
  it.each([
    [2, 20, 10],
    [10, 20, 10],
    [11, 22, 11],
    [13, 26, 12],
    [20, 40, 15],
  ])(
    'for %i players has %i cells in a square of side %i, with one infected for each',
    (seats, count, side) => {
      const squares = range(30).flatMap((seed) => {
        const play = new Play(rules, seats, {});
        play.begin(seededChance(seed));
        const { cells, area } = play.state;
        expect(new Set(cells.map(keyOf)).size).toBe(count);
        expect(cells.flatMap(({ virus }) => virus ?? []).sort((a, b) => a - b)).toEqual(range(seats));
        expect(area).toEqual(areaAround(cells, 2));
        return cells;
      });
      expect(areaAround(squares)).toEqual({ left: 1, top: 1, width: side, height: side });
    },
  );

  it('allows up to three moves that place or infect, on different squares', () => {
    const game = gameAt(EVEN, { turn: 1 });
    expect(game.refusal(0, 'place 2,0')).toBeUndefined();
    expect(game.refusal(0, 'place 2,0 place 2,0')).toBe('squareTwice');
    expect(game.refusal(0, 'destroy 0,0')).toBe('openingKinds');
    game.turn('place 2,0 infect 1,0 infect 6,1', 'pass');
    expect(game.moved()).toBe('AAA..B@ / @@...@A');
    expect(game.refusal(1, 'infect 6,0 infect 5,1')).toBe('oneMove');
  });
});

describe('a move', () => {
  it.each([
    ['place 3,1', 'A@...B@ / @@.A.@@'],
    ['infect 6,0', 'A@...BA / @@...@@'],
    ['step 0,0 -1,1', '..@...B@ / A@@...@@'],
    ['destroy 0,0', '.@...B@ / @@...@@'],
    ['uninfect 0,0', '@@...B@ / @@...@@'],
    ['pass', EVEN],
  ])('"%s" leaves %s', (text, moved) => {
    const game = gameAt(EVEN);
    game.turn(text);
    expect(game.moved()).toBe(moved);
  });

  it.each([
    ['place -2,3', undefined],
    ['place -3,0', 'outsideArea'],
    ['place 0,4', 'outsideArea'],
    ['place 1,0', 'notEmpty'],
    ['infect 5,0', 'notClean'],
    ['infect 3,0', 'notClean'],
    ['destroy 5,0', 'notYours'],
    ['uninfect 1,0', 'notYours'],
    ['step 0,0 1,0', 'notEmpty'],
    ['step 0,0 2,0', 'tooFar'],
    ['step 0,0 0,0', 'tooFar'],
    ['fresh', 'notChoosing'],
  ])('"%s" is refused as %s', (text, code) => {
    expect(gameAt(EVEN).refusal(0, text)).toBe(code);
  });

  it.each([
    ['place 1,0', 'place 1,0'],
    ['step 0,0 1,0', 'place 1,0'],
    ['step 0,0 1,1', 'step 2,0 1,1'],
    ['infect 3,0', 'infect 3,0'],
  ])('"%s" conflicts with "%s", and neither happens', (first, second) => {
    const game = gameAt('A.B@', { seats: 3 });
    game.turn(first, second, 'place 4,0');
    expect(game.moved()).toBe('A.B@C');
    expect(game.state.last.orders.map(({ conflict }) => conflict)).toEqual([true, true, false]);
  });

  it('that conflicts does not spoil the rest of an opening', () => {
    const game = gameAt('A.B@', { turn: 1 });
    game.turn('place 1,0 infect 3,0', 'place 1,0');
    expect(game.moved()).toBe('A.BA');
  });
});

describe('the point', () => {
  it('goes to the most cells after the generation, and not before it', () => {
    const game = gameAt('A.A.A..B@ / .......@@');
    game.turn();
    expect(game.play.scores()).toEqual([0, 1]);
  });

  it('is not given for a tie', () => {
    const game = gameAt(EVEN);
    game.turn();
    expect(game.play.scores()).toEqual([0, 0]);
  });

  it('wins if it is the tenth, before any genocide', () => {
    const game = gameAt(A_LEADS, { seats: 3, turn: 20, points: [8, 9] });
    game.turn();
    expect(game.play.outcome).toBeUndefined();
    game.turn('pass', 'destroy 5,0');
    expect(game.state.ending).toEqual({ winners: [0], by: 'points' });
    expect(game.statuses()).toEqual(['playing', 'playing', 'eliminated']);
  });
});

describe('genocide', () => {
  it('starts with turn 11, and the last player left wins', () => {
    const game = gameAt('A@ / @@', { turn: 10, points: [0, 8] });
    game.turn();
    expect(game.statuses()).toEqual(['playing', 'playing']);
    game.turn();
    expect(game.state.ending).toEqual({ winners: [0], by: 'survival' });
  });

  it('spares everyone rather than nobody', () => {
    const game = gameAt('AB', { turn: 11 });
    game.turn();
    expect(game.statuses()).toEqual(['playing', 'playing']);
  });
});

describe('after 100 turns', () => {
  it.each([
    [A_LEADS, [2, 4], [1]],
    [A_LEADS, [3, 4], [0]],
    [EVEN, [4, 4], [0, 1]],
  ])('%s with points %j is won by %j', (picture, points, winners) => {
    const game = gameAt(picture, { turn: 100, points });
    game.turn();
    expect(game.play.outcome).toEqual({ winners });
  });
});

describe('notation', () => {
  it.each([
    ['  PLACE (3, -4) ', 'place 3,-4'],
    ['step from 1 2 to 2 3', 'step 1,2 2,3'],
    ['place 1,1 1,2; and infect 0,0', 'place 1,1 place 1,2 infect 0,0'],
    ['Adopt c', 'adopt C'],
  ])('reads "%s" as "%s"', (typed, meant) => {
    expect(notation.format(notation.parse(typed).move)).toBe(meant);
  });

  it.each([
    ['place', 'badSquares'],
    ['place b1', 'badSquares'],
    ['step 1,1', 'badSquares'],
    ['place 1,1 1,2 1,3 1,4', 'oneMove'],
    ['adopt 3', 'notOnOffer'],
  ])('refuses "%s"', (typed, code) => {
    expect(notation.parse(typed)).toEqual({ refusal: { code } });
  });
});
