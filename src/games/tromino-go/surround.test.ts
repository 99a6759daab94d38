import { describe, expect, it } from 'vitest';
import { piecesIn, randomRounds } from '../../../test/games/tromino-go';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { areaAround, contains, floodFill, keyOf, sideNeighbours, squaresIn } from '../../equipment/grid';
import { Field } from './field';
import { moveFor } from './legal';
import { notation } from './notation';
import { dueIn, optionsFor } from './placing';
import { rules } from './rules';
import type { Piece } from './shapes';
import { survey } from './survey';
import { squaresOf, TURNS } from './tromino';

/** Straight from the definitions, one square at a time, and sharing nothing with `Field`. */
function naivelySurrounded(pieces: Piece[]): Piece[] {
  const owners = new Map(pieces.flatMap((piece) => squaresOf(piece).map((square) => [keyOf(square), piece])));
  const ownerOf = (square) => owners.get(keyOf(square));
  const bounds = areaAround(pieces.flatMap(squaresOf));
  function escapes(square, tried = new Set()): boolean {
    if (!contains(bounds, square)) return true;
    if (ownerOf(square) || tried.has(keyOf(square))) return false;
    tried.add(keyOf(square));
    return sideNeighbours(square).some((next) => escapes(next, tried));
  }
  return pieces.filter((piece) => {
    const group = floodFill(piece, (square) => ownerOf(square)?.seat === piece.seat);
    return !group.some((square) => sideNeighbours(square).some((next) => escapes(next)));
  });
}

function surrounded(pieces: Piece[]): Piece[] {
  const { groups } = survey(pieces);
  return pieces.filter((piece) =>
    groups.some((group) => group.edges.length === 0 && group.pieces.includes(piece)),
  );
}

/** Pieces thrown into a small box with no regard for the rules, which leaves many holes and corner gaps. */
function heap(seed: number): Piece[] {
  const { random } = seededChance(seed);
  const side = 5 + random(6);
  const taken = new Set<string>();
  const pieces: Piece[] = [];
  for (let tries = 0; tries < 150 && pieces.length < 30; tries++) {
    const piece = {
      x: random(side) - 4,
      y: random(side),
      turns: random(4),
      seat: random(3) === 0 ? 0 : 1,
      letter: 0,
    };
    const keys = squaresOf(piece).map(keyOf);
    if (keys.some((key) => taken.has(key))) continue;
    for (const key of keys) taken.add(key);
    pieces.push(piece);
  }
  return pieces;
}

const played = randomRounds(3).filter(({ pieces }) => pieces.length > 0);

describe('the surround test agrees with a naive one', () => {
  it('on heaps of pieces', () => {
    const heaps = range(300).map(heap);
    expect(heaps.map(surrounded)).toEqual(heaps.map(naivelySurrounded));
    expect(heaps.filter((pieces) => surrounded(pieces).length > 0).length).toBeGreaterThan(60);
  });

  it('on positions from play', () => {
    const positions = played.map(({ pieces }) => pieces);
    expect(positions.map(surrounded)).toEqual(positions.map(naivelySurrounded));
    expect(positions.filter((pieces) => surrounded(pieces).length > 0).length).toBeGreaterThan(5);
  });
});

it('a gap at a corner is no way out', () => {
  // AA.
  // A.b
  // .bb
  const { noMansLand, groups } = survey(piecesIn('A 0,0 1,0 0,1', 'b 2,1 2,2 1,2'));
  expect(noMansLand).toEqual([{ x: 1, y: 1 }]);
  expect(groups.map(({ edges }) => edges.length)).toEqual([6, 6]);
});

it('the plays that are listed are exactly those that are allowed', () => {
  const moving = played.filter(({ pieces }) => pieces.length === 30);
  for (const round of [
    ...played.slice(0, 30).filter((_, index) => index < 4 || index % 9 === 0),
    moving[0],
  ]) {
    const view = { viewer: dueIn(round).seat, round, finished: [], points: [0, 0], ending: null };
    const places = squaresIn(areaAround(round.pieces, 5)).flatMap((square) =>
      TURNS.map((turns) => ({ ...square, turns })),
    );
    const own = round.pieces.filter(
      ({ seat, letter }) => seat === view.viewer && letter === dueIn(round).letter,
    );
    const moves = places.flatMap((to) =>
      round.pieces.length < 30
        ? { type: 'place', to }
        : own.map(({ x, y }) => ({ type: 'move', from: { x, y }, to })),
    );
    const field = new Field(round.pieces);
    const listed = optionsFor(field, dueIn(round)).map((option) => notation.format(moveFor(field, option)));
    expect(listed.sort()).toEqual(
      moves
        .filter((move) => !rules.check(view, move))
        .map(notation.format)
        .sort(),
    );
  }
});
