import { at, range } from '../../engine/lists';
import { inReadingOrder, sameSquare, sideNeighbours, type Square } from '../../equipment/grid';
import type { Tromino } from './shapes';

/** Clockwise from the right. */
const DIRECTIONS: readonly Square[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const TURNS: readonly number[] = range(DIRECTIONS.length);

/** The elbow, and then the two arms. */
export function squaresOf({ x, y, turns }: Tromino): Square[] {
  const arms = [turns, turns + 1].map((turn) => at(DIRECTIONS, turn % DIRECTIONS.length));
  return [{ x, y }, ...arms.map((arm) => ({ x: x + arm.x, y: y + arm.y }))];
}

export function covers(tromino: Tromino, square: Square): boolean {
  return squaresOf(tromino).some((own) => sameSquare(own, square));
}

export function samePlace(first: Tromino, second: Tromino): boolean {
  return sameSquare(first, second) && first.turns === second.turns;
}

export function placeOf({ x, y, turns }: Tromino): Tromino {
  return { x, y, turns };
}

/** Its eight units of edge, each as the square on either side. The square in the crook lies beyond two. */
export function edgesOf(tromino: Tromino): { inside: Square; beyond: Square }[] {
  return squaresOf(tromino).flatMap((inside) =>
    sideNeighbours(inside)
      .filter((beyond) => !covers(tromino, beyond))
      .map((beyond) => ({ inside, beyond })),
  );
}

/** The twelve trominoes that cover a square, in the order of a piece turning about it. */
export function trominoesOver(square: Square): Tromino[] {
  return range(3).flatMap((part) =>
    TURNS.map((turns) => {
      const offset = at(squaresOf({ x: 0, y: 0, turns }), part);
      return { x: square.x - offset.x, y: square.y - offset.y, turns };
    }),
  );
}

/** The tromino that these squares make, in any order, if they make one. */
export function trominoFrom(squares: Square[]): Tromino | undefined {
  const [first] = squares;
  if (!first || squares.length !== 3) return undefined;
  return trominoesOver(first).find((tromino) =>
    squaresOf(tromino).every((own) => squares.some((square) => sameSquare(own, square))),
  );
}

export function squaresInOrder(tromino: Tromino): Square[] {
  return squaresOf(tromino).sort(inReadingOrder);
}
