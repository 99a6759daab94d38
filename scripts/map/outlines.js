// Turns a grid of regions into smooth outlines, in which neighbours share their arcs.
import simplify from 'simplify-js';
import { topology } from 'topojson-server';
import { HEIGHT, WIDTH } from './projection.js';

/** @typedef {import('./projection.js').Point} Point */

const TOLERANCE = 0.45;
/** Points are stored as whole multiples of this. */
const STEP = 0.5;
const CORNERS = WIDTH + 1;

/**
 * For each region, the steps from corner to corner that go clockwise around its cells.
 * @type {(grid: Uint16Array, count: number) => Map<number, number[]>[]}
 */
function edgesOf(grid, count) {
  const edges = Array.from({ length: count }, () => /** @type {Map<number, number[]>} */ (new Map()));
  /** @type {(region: number, from: number, to: number) => unknown} */
  const add = (region, from, to) => edges[region]?.set(from, [...(edges[region].get(from) ?? []), to]);
  grid.forEach((region, cell) => {
    const [x, y] = [cell % WIDTH, Math.floor(cell / WIDTH)];
    const [top, bottom] = [y * CORNERS + x, (y + 1) * CORNERS + x];
    if (y === 0 || grid[cell - WIDTH] !== region) add(region, top, top + 1);
    if (x === WIDTH - 1 || grid[cell + 1] !== region) add(region, top + 1, bottom + 1);
    if (y === HEIGHT - 1 || grid[cell + WIDTH] !== region) add(region, bottom + 1, bottom);
    if (x === 0 || grid[cell - 1] !== region) add(region, bottom, top);
  });
  return edges;
}

/** @type {(edges: Map<number, number[]>) => Point[][]} */
function ringsOf(edges) {
  const rings = [...edges.keys()].map((start) => {
    /** @type {Point[]} */
    const ring = [];
    for (let at = /** @type {number | undefined} */ (start); at !== undefined; at = edges.get(at)?.pop()) {
      ring.push([at % CORNERS, Math.floor(at / CORNERS)]);
    }
    return ring;
  });
  return rings.filter((ring) => ring.length > 1);
}

/** @type {(arc: number[][]) => { x: number, y: number }[]} */
function smoothed(arc) {
  let points = arc.map(([x = 0, y = 0]) => ({ x, y }));
  for (let pass = 0; pass < 5; pass++) {
    points = points.map(({ x, y }, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      if (!before || !after || x % WIDTH === 0 || y % HEIGHT === 0) return { x, y };
      return { x: (before.x + x + after.x) / 3, y: (before.y + y + after.y) / 3 };
    });
  }
  return simplify(points, TOLERANCE, true);
}

/**
 * TopoJSON with an object for each region, whose rings are to be filled by the even-odd rule.
 * @type {(grid: Uint16Array, names: string[]) => object}
 */
export function outlinesOf(grid, names) {
  const shapes = edgesOf(grid, names.length).map((edges, region) => {
    /** @type {[string, import('geojson').Polygon]} */
    const entry = [names[region] ?? '', { type: 'Polygon', coordinates: ringsOf(edges) }];
    return entry;
  });
  const { type, objects, arcs } = topology(Object.fromEntries(shapes.filter(([name]) => name)));
  const deltas = arcs.map((arc) =>
    smoothed(arc)
      .map(({ x, y }) => ({ x: Math.round(x / STEP), y: Math.round(y / STEP) }))
      .map(({ x, y }, index, all) => [x - (all[index - 1]?.x ?? 0), y - (all[index - 1]?.y ?? 0)]),
  );
  return { type, transform: { scale: [STEP, STEP], translate: [0, 0] }, objects, arcs: deltas };
}
