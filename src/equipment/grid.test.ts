import { describe, expect, it } from 'vitest';
import {
  allNeighbours,
  areaAround,
  contains,
  floodFill,
  formatSquare,
  inReadingOrder,
  keyOf,
  nearestIn,
  parseSquares,
  sideNeighbours,
  squareBoard,
  squaresIn,
} from './grid';

const keys = (squares) => squares.map(keyOf).join(' ');

describe('an area', () => {
  const area = { left: -1, top: 2, width: 2, height: 2 };

  it('lists and holds its own squares only', () => {
    expect(keys(squaresIn(area))).toBe('-1,2 0,2 -1,3 0,3');
    const wider = squaresIn({ left: -2, top: 1, width: 4, height: 4 });
    expect(wider.filter((square) => contains(area, square))).toEqual(squaresIn(area));
  });

  it('is found around squares, with a margin', () => {
    expect(areaAround(squaresIn(area))).toEqual(area);
    expect(areaAround(squaresIn(area), 2)).toEqual({ left: -3, top: 0, width: 6, height: 6 });
    expect(() => areaAround([])).toThrow(RangeError);
  });

  it('has a nearest square to any other', () => {
    expect(nearestIn(area, { x: 9, y: -9 })).toEqual({ x: 0, y: 2 });
  });
});

describe('neighbours', () => {
  const corner = { x: 0, y: 0 };

  it('stop at the edge of a board', () => {
    expect(keys(sideNeighbours(corner, squareBoard(6)))).toBe('1,0 0,1');
    expect(keys(allNeighbours(corner, squareBoard(6)))).toBe('1,0 0,1 1,1');
  });

  it('go on where there is no edge', () => {
    expect(keys(sideNeighbours(corner))).toBe('0,-1 -1,0 1,0 0,1');
    expect(keys(allNeighbours(corner))).toBe('-1,-1 0,-1 1,-1 -1,0 1,0 -1,1 0,1 1,1');
  });
});

describe('a flood', () => {
  it('does not leak through corners or off the board', () => {
    const flooded = floodFill({ x: 0, y: 0 }, ({ x, y }) => x + y !== 2, squareBoard(3));
    expect(keys(flooded.sort(inReadingOrder))).toBe('0,0 1,0 0,1');
  });

  it('needs no board if it is hemmed in', () => {
    expect(floodFill({ x: 0, y: 0 }, ({ x, y }) => Math.abs(x) + Math.abs(y) <= 2)).toHaveLength(13);
  });
});

describe('squares as text', () => {
  it('are read as people type them', () => {
    expect(parseSquares(' (3, −2)  -0 4')).toEqual([
      { x: 3, y: -2 },
      { x: 0, y: 4 },
    ]);
    expect(parseSquares(formatSquare({ x: -7, y: 12 }))).toEqual([{ x: -7, y: 12 }]);
  });

  it.each(['3', '3,x', '1.5,2', '12345678,1'])('are not read from "%s"', (text) => {
    expect(parseSquares(text)).toBeUndefined();
  });
});
