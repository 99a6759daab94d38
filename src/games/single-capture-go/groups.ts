import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { floodFill, keyOf, sideNeighbours, type Square, squareBoard, squaresIn } from '../../equipment/grid';
import type { Board, Cell } from './shapes';

export interface Group {
  seat: Seat;
  members: Square[];
  /** The empty squares beside it. An @ is not empty. */
  liberties: Square[];
}

const SQUARES_PER_PLAYER = 12;

export function emptyBoard(players: number): Board {
  const side = Math.ceil(Math.sqrt(SQUARES_PER_PLAYER * players));
  return { side, cells: range(side * side).map(() => null) };
}

export const indexOf = ({ side }: Board, { x, y }: Square): number => y * side + x;

export const cellAt = (board: Board, square: Square): Cell => at(board.cells, indexOf(board, square));

export const isLetter = (cell: Cell): cell is Seat => typeof cell === 'number';

export const lettersOf = ({ cells }: Board, seat: Seat): number =>
  cells.filter((cell) => cell === seat).length;

/** The squares that may be played: those with nothing on them, and those with an @. */
export function openSquares(board: Board): Square[] {
  return squaresIn(squareBoard(board.side)).filter((square) => !isLetter(cellAt(board, square)));
}

export function emptyBeside(board: Board, square: Square): Square[] {
  return sideNeighbours(square, squareBoard(board.side)).filter((next) => cellAt(board, next) === null);
}

export function groupsOn(board: Board): Group[] {
  const area = squareBoard(board.side);
  const grouped = new Set<number>();
  return squaresIn(area).flatMap((start) => {
    const seat = cellAt(board, start);
    if (!isLetter(seat) || grouped.has(indexOf(board, start))) return [];
    const members = floodFill(start, (square) => cellAt(board, square) === seat, area);
    for (const member of members) grouped.add(indexOf(board, member));
    const beside = members.flatMap((member) => emptyBeside(board, member));
    return {
      seat,
      members,
      liberties: [...new Map(beside.map((square) => [keyOf(square), square])).values()],
    };
  });
}

/** Whether a letter here would leave one of its player's own groups with no liberty, whatever the others play. */
export function isSuicide(board: Board, seat: Seat, square: Square): boolean {
  const after = { ...board, cells: board.cells.with(indexOf(board, square), seat) };
  return groupsOn(after).some((group) => group.seat === seat && group.liberties.length === 0);
}
