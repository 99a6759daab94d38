import { describe, expect, it } from 'vitest';
import { cellsIn, gameAt, pictureOf } from '../../../test/games/viruses';
import { areaAround } from '../../equipment/grid';
import { nextGeneration } from './life';

function after(generations: number, picture: string) {
  let cells = cellsIn(picture);
  for (let done = 0; done < generations; done++) cells = nextGeneration(cells);
  return cells;
}

describe('with no moves, as in Conway’s Life', () => {
  it('a block stays as it is, in an area of 6 by 6', () => {
    const game = gameAt('@@ / @@');
    game.turn('pass', 'pass');
    expect(game.state.cells).toEqual(cellsIn('@@ / @@'));
    expect(game.state.area).toEqual({ left: -2, top: -2, width: 6, height: 6 });
  });

  it('a blinker turns, and turns back', () => {
    const game = gameAt('@@@');
    game.turn();
    expect(game.grid()).toBe('@ / @ / @');
    expect(game.state.area).toEqual({ left: -1, top: -3, width: 5, height: 7 });
    game.turn();
    expect(game.state.cells).toEqual(cellsIn('@@@'));
  });

  it('a glider moves a square diagonally in four turns, and the active area goes with it', () => {
    const glider = '.@. / ..@ / @@@';
    const game = gameAt(glider);
    for (let turn = 0; turn < 40; turn++) game.turn();
    expect(game.grid()).toBe(glider);
    expect(game.state.area).toEqual({ left: 8, top: 8, width: 7, height: 7 });
  });

  it('the R-pentomino grows, and settles at 116 cells in generation 1103', () => {
    const pentomino = '.@@ / @@. / .@.';
    expect(pictureOf(after(1, pentomino))).toBe('@@@ / @.. / @@.');
    let cells = after(1102, pentomino);
    expect(cells).toHaveLength(118);
    cells = nextGeneration(cells);
    expect(cells).toHaveLength(116);
    expect(areaAround(cells)).toMatchObject({ width: 501, height: 525 });
    expect(nextGeneration(cells)).toHaveLength(116);
  });
});

describe('infection', () => {
  it.each([
    ['A@@', 'A / @ / A'],
    ['AAB', '@ / A / @'],
    ['BBB', 'B / B / B'],
    ['A@B', '@ / @ / @'],
  ])('turns the row %s into the column %s', (row, column) => {
    expect(pictureOf(after(1, row))).toBe(column);
  });

  it('leaves a clean block when everything dies', () => {
    const game = gameAt('AB');
    game.turn();
    expect(game.grid()).toBe('@@ / @@');
    expect(game.state.area).toMatchObject({ width: 6, height: 6 });
    expect(game.state.last).toMatchObject({ reseeded: true, most: 0 });
    expect(game.play.scores()).toEqual([0, 0]);
  });
});
