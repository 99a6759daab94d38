// From the globe to the sheet.
import { geoConicConformal, geoPath } from 'd3-geo';
import { LENSES } from './survey.js';

/** @typedef {[number, number]} Point */

export const WIDTH = 2000;
export const HEIGHT = 1820;
const MARGIN = 500;

const conic = geoConicConformal()
  .parallels([38, 60])
  .rotate([-14, 0])
  .center([0, 52])
  .scale(2040)
  .translate([960, 985])
  .clipExtent([
    [-MARGIN, -MARGIN],
    [WIDTH + MARGIN, HEIGHT + MARGIN],
  ]);

/** @type {(text: string) => Point} */
function onCone(text) {
  const [longitude = 0, latitude = 0] = text.split(',').map(Number);
  return conic([longitude, latitude]) ?? [0, 0];
}

const lenses = LENSES.map((lens) => ({ ...lens, centre: onCone(lens.at) }));

/** @type {(point: Point) => Point} */
function magnify([x, y]) {
  let [movedX, movedY] = [x, y];
  for (const { centre, reach, gain } of lenses) {
    const [dx, dy] = [x - centre[0], y - centre[1]];
    const push = gain / (1 + (dx * dx + dy * dy) / reach ** 2);
    movedX += dx * push;
    movedY += dy * push;
  }
  return [movedX, movedY];
}

/** @type {(text: string) => Point} */
export const pointAt = (text) => magnify(onCone(text));

/** @type {(text: string) => Point[]} */
export const lineAt = (text) => text.split(' ').map(pointAt);

/** @type {(table: string) => [string, Point][]} */
export const namedPoints = (table) =>
  [...table.matchAll(/(\S+) (\S+)/g)].map(([, name = '', at = '']) => [name, pointAt(at)]);

/** @type {(shape: import('d3-geo').GeoPermissibleObjects) => Point[][]} */
export function linesOf(shape) {
  /** @type {Point[][]} */
  const lines = [];
  const ignore = () => undefined;
  geoPath(conic, {
    moveTo: (x, y) => void lines.push([magnify([x, y])]),
    lineTo: (x, y) => void lines.at(-1)?.push(magnify([x, y])),
    beginPath: ignore,
    closePath: ignore,
    arc: ignore,
  })(shape);
  return lines;
}
