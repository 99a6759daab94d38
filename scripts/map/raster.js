// Painting on a grid with one cell to each unit of the map. Regions that share a grid can neither overlap nor gape.
import { HEIGHT, WIDTH } from './projection.js';

/** @typedef {import('./projection.js').Point} Point */

export const blank = () => new Uint16Array(WIDTH * HEIGHT);

/** @type {(point: Point) => number} */
export const cellAt = ([x, y]) => Math.floor(y) * WIDTH + Math.floor(x);

/** @type {(cell: number) => Point} */
export const pointOf = (cell) => [cell % WIDTH, Math.floor(cell / WIDTH)];

/** @type {(rings: Point[][]) => Uint16Array} */
export function filled(rings) {
  const crossings = Array.from({ length: HEIGHT }, () => /** @type {number[]} */ ([]));
  for (const ring of rings) {
    ring.forEach(([x0, y0], index) => {
      const [x1, y1] = ring.at(index - 1) ?? [x0, y0];
      for (let y = Math.ceil(Math.min(y0, y1)); y < Math.max(y0, y1); y++) {
        crossings[y]?.push(Math.max(0, Math.min(WIDTH, Math.round(x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)))));
      }
    });
  }
  const grid = blank();
  crossings.forEach((row, y) => {
    row.sort((a, b) => a - b);
    for (let i = 0; i < row.length; i += 2)
      grid.fill(1, y * WIDTH + (row[i] ?? 0), y * WIDTH + (row[i + 1] ?? 0));
  });
  return grid;
}

/** @type {(grid: Uint16Array, centre: Point, radius: number, value: number) => void} */
export function dab(grid, [x, y], radius, value) {
  for (let row = Math.max(0, Math.ceil(y - radius)); row <= y + radius && row < HEIGHT; row++) {
    const half = Math.sqrt(Math.max(0, radius ** 2 - (row - y) ** 2));
    const [from, to] = [Math.max(0, Math.ceil(x - half)), Math.min(WIDTH, Math.floor(x + half) + 1)];
    if (from < to) grid.fill(value, row * WIDTH + from, row * WIDTH + to);
  }
}

/** @type {(grid: Uint16Array, line: Point[], radius: number, value: number) => void} */
export function stroke(grid, line, radius, value) {
  line.forEach(([x0, y0], index) => {
    const [x1, y1] = line[index + 1] ?? [x0, y0];
    const steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0)) + 1;
    for (let step = 0; step < steps; step++) {
      dab(grid, [x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps], radius, value);
    }
  });
}

/**
 * Each cell takes the majority of the square around it, which closes fjords and rubs out skerries.
 * @type {(mask: Uint16Array, radius: number) => Uint16Array}
 */
export function softened(mask, radius) {
  /** @type {(grid: Uint16Array, stride: number, size: number) => Uint16Array} */
  const summed = (grid, stride, size) =>
    grid.map((_, cell) => {
      const at = Math.floor(cell / stride) % size;
      let sum = 0;
      for (let to = at - radius; to <= at + radius; to++) {
        sum += grid[cell + (Math.max(0, Math.min(size - 1, to)) - at) * stride] ?? 0;
      }
      return sum;
    });
  return summed(summed(mask, 1, WIDTH), WIDTH, HEIGHT).map((sum) =>
    Number(sum > 0.46 * (2 * radius + 1) ** 2),
  );
}

/**
 * Goes outwards from some cells, nearest first, into every neighbour that `enter` takes. Gives all that it reached.
 * @type {(starts: number[], enter: (cell: number, from: number) => boolean) => number[]}
 */
export function spread(starts, enter) {
  const reached = [...starts];
  for (const from of reached) {
    const x = from % WIDTH;
    if (x > 0 && enter(from - 1, from)) reached.push(from - 1);
    if (x < WIDTH - 1 && enter(from + 1, from)) reached.push(from + 1);
    if (from >= WIDTH && enter(from - WIDTH, from)) reached.push(from - WIDTH);
    if (from < WIDTH * (HEIGHT - 1) && enter(from + WIDTH, from)) reached.push(from + WIDTH);
  }
  return reached;
}

/**
 * The cells of each connected patch of one value.
 * @type {(grid: Uint16Array) => number[][]}
 */
export function patchesOf(grid) {
  const seen = blank();
  /** @type {number[][]} */
  const patches = [];
  grid.forEach((value, start) => {
    if (seen[start]) return;
    seen[start] = 1;
    patches.push(spread([start], (cell) => !seen[cell] && grid[cell] === value && Boolean((seen[cell] = 1))));
  });
  return patches;
}
