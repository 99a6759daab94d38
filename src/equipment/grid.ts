/** Columns count rightwards and rows downwards. Either may be negative on a grid with no edge. */
export interface Square {
  x: number;
  y: number;
}

/** A rectangle of squares: a whole board, or the part of an endless grid that is in use. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Stands for a square in a `Map`, a `Set` or a record. */
export function keyOf({ x, y }: Square): string {
  return `${x},${y}`;
}

export function sameSquare(first: Square, second: Square): boolean {
  return first.x === second.x && first.y === second.y;
}

/** Sorts squares as a page is read. */
export function inReadingOrder(first: Square, second: Square): number {
  return first.y - second.y || first.x - second.x;
}

export function squareBoard(side: number): Area {
  return { left: 0, top: 0, width: side, height: side };
}

export function contains({ left, top, width, height }: Area, { x, y }: Square): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/** In reading order. */
export function squaresIn({ left, top, width, height }: Area): Square[] {
  const squares: Square[] = [];
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) squares.push({ x, y });
  return squares;
}

/** The smallest area that holds these squares with `margin` rings to spare. There must be at least one. */
export function areaAround(squares: readonly Square[], margin = 0): Area {
  if (squares.length === 0) throw new RangeError('No area lies around no squares');
  const columns = squares.map(({ x }) => x);
  const rows = squares.map(({ y }) => y);
  const left = Math.min(...columns) - margin;
  const top = Math.min(...rows) - margin;
  return {
    left,
    top,
    width: Math.max(...columns) + margin + 1 - left,
    height: Math.max(...rows) + margin + 1 - top,
  };
}

/** The square itself if it is in the area, or else the closest one that is. */
export function nearestIn({ left, top, width, height }: Area, { x, y }: Square): Square {
  return {
    x: Math.min(Math.max(x, left), left + width - 1),
    y: Math.min(Math.max(y, top), top + height - 1),
  };
}

const within = (area: Area | undefined, squares: Square[]): Square[] =>
  area ? squares.filter((square) => contains(area, square)) : squares;

/** The squares that share a side with this one, in reading order. With no area the grid has no edge. */
export function sideNeighbours({ x, y }: Square, area?: Area): Square[] {
  return within(area, [
    { x, y: y - 1 },
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y + 1 },
  ]);
}

/** The squares that share a side or a corner with this one, in reading order. */
export function allNeighbours(square: Square, area?: Area): Square[] {
  const block = squaresIn({ left: square.x - 1, top: square.y - 1, width: 3, height: 3 });
  block.splice(4, 1);
  return within(area, block);
}

/**
 * The start, and every square that can be reached from it, side to side, through squares that are `open`.
 * With no area, only finitely many squares may be open.
 */
export function floodFill(start: Square, open: (square: Square) => boolean, area?: Area): Square[] {
  const reached = [start];
  const seen = new Set([keyOf(start)]);
  for (const square of reached) {
    for (const next of sideNeighbours(square, area)) {
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      if (open(next)) reached.push(next);
    }
  }
  return reached;
}

/** `3,-2`: the column and then the row, for a grid whose rows can't be lettered since they have no first. */
export function formatSquare(square: Square): string {
  return keyOf(square);
}

/** Reads pairs of whole numbers, with or without commas and brackets. Gives nothing if there is anything else. */
export function parseSquares(text: string): Square[] | undefined {
  const words = text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .split(/[\s,;()]+/)
    .filter(Boolean);
  if (words.length % 2 === 1 || !words.every((word) => /^[-+]?\d{1,6}$/.test(word))) return undefined;
  // Adding 0 turns a typed "-0" into 0.
  const numberAt = (index: number): number => Number(words[index]) + 0;
  return words.flatMap((_, index) => (index % 2 === 0 ? { x: numberAt(index), y: numberAt(index + 1) } : []));
}
