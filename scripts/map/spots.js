// Finds room in each province for its unit, its name and its centre's dot.
import { HEIGHT, WIDTH } from './projection.js';
import { blank, pointOf, spread } from './raster.js';

/** @typedef {import('./projection.js').Point} Point */
/** @typedef {{ at: Point, room: number }} Spot */

/** With this much room around it, a unit would rather be central than have more. */
const AMPLE = 62;

/** @type {(a: Point, b: Point) => number} */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(spots: Spot[], score: (spot: Spot) => number) => Spot} */
const best = (spots, score) => spots.reduce((a, b) => (score(b) > score(a) ? b : a));

/**
 * How far each cell is from its region's edge.
 * @type {(grid: Uint16Array) => (cell: number) => number}
 */
function roomIn(grid) {
  const nearest = new Int32Array(grid.length);
  const seen = blank();
  /** @type {number[]} */
  const edge = [];
  grid.forEach((region, cell) => {
    if (cell % WIDTH > 0 && [1, -1, WIDTH, -WIDTH].every((step) => grid[cell + step] === region)) return;
    edge.push(cell);
    nearest[cell] = cell;
    seen[cell] = 1;
  });
  spread(edge, (cell, from) => {
    if (seen[cell]) return false;
    nearest[cell] = nearest[from] ?? 0;
    return Boolean((seen[cell] = 1));
  });
  return (cell) => apart(pointOf(cell), pointOf(nearest[cell] ?? 0));
}

/**
 * @param {Uint16Array} grid
 * @param {string[]} names
 * @param {[string, Point][]} seeds Units keep as near to these as room allows.
 * @param {[string, Point][]} coasts
 */
export function spotsOf(grid, names, seeds, coasts) {
  const roomAt = roomIn(grid);
  const byRegion = names.map(() => /** @type {Spot[]} */ ([]));
  for (let y = 0; y < HEIGHT; y += 2) {
    for (let x = 0; x < WIDTH; x += 2) {
      const room = roomAt(y * WIDTH + x);
      if (room > 4) byRegion[grid[y * WIDTH + x] ?? 0]?.push({ at: [x, y], room });
    }
  }
  return seeds.map(([name, seed]) => {
    const spots = byRegion[names.indexOf(name)] ?? [];
    const berths = coasts.filter(([coast]) => coast.startsWith(name)).map(([, at]) => at);
    /** @type {(at: Point, others: Point[], gap: number) => number} */
    const crowding = (at, others, gap) =>
      others.reduce((sum, other) => sum + Math.max(0, gap - apart(at, other)), 0);
    /** A name is wide, so it needs room at both ends. @type {(at: Point) => number} */
    const roomForName = ([x, y]) =>
      Math.min(
        ...[-15, 0, 15].map((dx) =>
          names[grid[y * WIDTH + x + dx] ?? 0] === name ? roomAt(y * WIDTH + x + dx) : -9,
        ),
      );

    const unit = best(spots, ({ at, room }) => Math.min(room, AMPLE) - 0.12 * apart(at, seed));
    const [x, y] = unit.at;
    const taken = [unit.at, ...berths];
    const label = best(spots, ({ at }) => {
      const overlap = [-15, 0, 15].map((dx) => crowding([at[0] + dx, at[1]], taken, 38));
      return Math.min(roomForName(at), 16) - 2 * Math.max(...overlap) - 0.06 * apart(at, [x, y + 48]);
    });
    const letters = [-15, 0, 15].map((dx) => /** @type {Point} */ ([label.at[0] + dx, label.at[1]]));
    const dot = best(spots, ({ at, room }) => {
      const overlap = crowding(at, taken, 46) + crowding(at, letters, 26);
      return Math.min(room, 15) - overlap - 0.06 * apart(at, [x - 24, y - 40]);
    });
    return { name, unit: unit.at, label: label.at, dot: dot.at, room: Math.round(unit.room) };
  });
}
