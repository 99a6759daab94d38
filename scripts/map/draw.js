// Draws Diplomacy's map from Natural Earth's coastlines (public domain, by way of the world-atlas package, ISC).
// The result is committed, since it takes too long for a build.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';
import { outlinesOf } from './outlines.js';
import { HEIGHT, lineAt, namedPoints, WIDTH } from './projection.js';
import { cutRegions } from './regions.js';
import { spotsOf } from './spots.js';
import { COASTS, LAND_SEEDS, SEA_SEEDS, WATERWAYS } from './survey.js';

const { grid, names } = cutRegions();
const coasts = namedPoints(COASTS);
const seeds = namedPoints(LAND_SEEDS + SEA_SEEDS).filter(([name]) => name !== 'SWI');

const europe = {
  width: WIDTH,
  height: HEIGHT,
  spots: Object.fromEntries(spotsOf(grid, names, seeds, coasts).map(({ name, ...spots }) => [name, spots])),
  coasts: Object.fromEntries(coasts.map(([name, at]) => [name, at.map(Math.round)])),
  waterways: WATERWAYS.map((line) => lineAt(line).map((at) => at.map(Math.round))),
  outlines: outlinesOf(grid, names),
};
writeFileSync(join(root, 'src/games/diplomacy/map/europe.json'), `${JSON.stringify(europe)}\n`);
