// Cuts land and sea into provinces.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { feature, mesh } from 'topojson-client';
import { lineAt, linesOf, namedPoints, pointAt } from './projection.js';
import { blank, cellAt, dab, filled, patchesOf, softened, spread, stroke } from './raster.js';
import {
  CAUSEWAYS,
  CHANNELS,
  FRONTIERS,
  LAND_BORDERS,
  LAND_SEEDS,
  SEA_BORDERS,
  SEA_SEEDS,
  SWELLINGS,
} from './survey.js';

/** @typedef {import('./projection.js').Point} Point */
/** @typedef {import('topojson-specification').GeometryCollection<{ name: string }>} Countries */

const SMALLEST_ISLAND = 130;
const SMALLEST_LAKE = 500;

/** @type {unknown} */
const file = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('world-atlas/countries-50m.json'), 'utf8'),
);
const world =
  /** @type {import('topojson-specification').Topology<{ land: Countries, countries: Countries }>} */ (file);

function landMask() {
  const coasts = linesOf(feature(world, world.objects.land));
  const rough = filled(coasts);
  for (const { at, reach, gain } of SWELLINGS) {
    const [x, y] = pointAt(at);
    for (const coast of coasts) {
      coast.forEach((point, index) => {
        const radius = gain * (1 - (Math.hypot(point[0] - x, point[1] - y) / reach) ** 2);
        if (radius > 0) stroke(rough, coast.slice(index, index + 2), radius, 1);
      });
    }
  }
  for (const line of CAUSEWAYS) stroke(rough, lineAt(line), 10, 1);
  for (const line of CHANNELS) stroke(rough, lineAt(line), 7, 0);
  const land = softened(rough, 3);
  for (const patch of patchesOf(land)) {
    const dry = land[patch[0] ?? 0];
    if (patch.length < (dry ? SMALLEST_ISLAND : SMALLEST_LAKE))
      for (const cell of patch) land[cell] = Number(!dry);
  }
  return land;
}

/**
 * Bends a straight stretch as a river or a ridge would, and the same way on every run.
 * @type {(from: Point, to: Point) => Point[]}
 */
function meander(from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length < 9) return [to];
  const bend = Math.sin(from[0] * 37.1 + to[1] * 91.7) * Math.min(0.17, 11 / length);
  /** @type {Point} */
  const middle = [from[0] + dx / 2 - dy * bend, from[1] + dy / 2 + dx * bend];
  return [...meander(from, middle), ...meander(middle, to)];
}

function landWalls() {
  const walls = blank();
  for (const line of LAND_BORDERS.map(lineAt)) {
    stroke(
      walls,
      line.flatMap((to, index) => meander(line[index - 1] ?? to, to)),
      1.2,
      1,
    );
  }
  const frontiers = mesh(world, world.objects.countries, (...sides) => {
    const names = sides.map(({ properties }) => /** @type {{ name: string }} */ (properties).name);
    return names[0] !== names[1] && FRONTIERS.some((pair) => pair.every((name) => names.includes(name)));
  });
  for (const line of linesOf(frontiers)) {
    stroke(walls, line, 1.2, 1);
    // A frontier stops at the true coast, which may be short of the softened one.
    for (const end of [...line.slice(0, 1), ...line.slice(-1)]) dab(walls, end, 10, 1);
  }
  return walls;
}

function seaWalls() {
  const walls = blank();
  for (const line of SEA_BORDERS) stroke(walls, lineAt(line), 1.2, 1);
  return walls;
}

/**
 * Each cell of the grid is an index into the names. What no province reaches is `ISLES` or `LAKES`.
 * @returns {{ names: string[], grid: Uint16Array }}
 */
export function cutRegions() {
  const land = landMask();
  const grid = blank();
  const names = ['', 'ISLES', 'LAKES'];
  for (const { seeds, walls, dry } of [
    { seeds: LAND_SEEDS, walls: landWalls(), dry: 1 },
    { seeds: SEA_SEEDS, walls: seaWalls(), dry: 0 },
  ]) {
    /** @type {(cell: number, from: number) => boolean} */
    const claim = (cell, from) =>
      !grid[cell] && land[cell] === dry && Boolean((grid[cell] = grid[from] ?? 0));
    const claimed = namedPoints(seeds).flatMap(([name, point]) => {
      const seed = cellAt(point);
      if (land[seed] !== dry) throw new Error(`The point for ${name} is on the wrong side of the coast.`);
      if (grid[seed]) throw new Error(`No border parts ${name} from ${names[grid[seed]] ?? ''}.`);
      grid[seed] = names.push(name) - 1;
      return spread([seed], (cell, from) => !walls[cell] && claim(cell, from));
    });
    // The walls themselves, and any pockets behind them, go to the nearest province.
    spread(claimed, claim);
  }
  return { names, grid: grid.map((region, cell) => region || names.indexOf(land[cell] ? 'ISLES' : 'LAKES')) };
}
