// The drawing of Europe that `npm run map` makes, in the map's own units.
import { feature, mesh } from 'topojson-client';
import type { Polygon, Topology } from 'topojson-specification';
import { provinceOf, type Place, type Province } from '../provinces';
import europe from './europe.json';
import type { Point } from './plane';

export const { width: WIDTH, height: HEIGHT } = europe;

/** Besides the provinces, these are drawn, and nothing can enter them. */
export const SCENERY = { switzerland: 'SWI', isles: 'ISLES', lakes: 'LAKES' };

const outlines = europe.outlines as unknown as Topology<Record<string, Polygon>>;
const spots: Record<Province, { unit: number[]; label: number[]; dot: number[]; room: number }> =
  europe.spots;
const coasts: Record<Place, number[]> = europe.coasts;

const point = ([x = 0, y = 0]: number[] = []): Point => ({ x, y });

/** Where a unit stands. */
export const anchorOf = (place: Place): Point => point(coasts[place] ?? spots[provinceOf(place)]?.unit);
export const labelSpotOf = (province: Province): Point => point(spots[province]?.label);
export const dotOf = (province: Province): Point => point(spots[province]?.dot);

/** How far it is from a province's anchor to its nearest edge. */
export const roomIn = (province: Province): number => spots[province]?.room ?? 0;

/** Closed rings, to be filled by the even-odd rule. */
export function ringsOf(region: string): Point[][] {
  const shape = outlines.objects[region];
  return shape ? feature(outlines, shape).geometry.coordinates.map((ring) => ring.map(point)) : [];
}

const pathAlong = (lines: number[][][]): string => lines.map((line) => `M${line.join(' ')}`).join('');

const REGIONS = new Map(Object.entries(outlines.objects).map(([name, shape]) => [shape as object, name]));
const PATHS = new Map(
  Object.entries(outlines.objects).map(([name, shape]) => [
    name,
    pathAlong(feature(outlines, shape).geometry.coordinates),
  ]),
);

export const pathOf = (region: string): string => PATHS.get(region) ?? '';

/** One path along every line between two regions that `wanted` takes. */
export function linesBetween(wanted: (one: string, other: string) => boolean): string {
  const lines = mesh(
    outlines,
    { type: 'GeometryCollection', geometries: Object.values(outlines.objects) },
    (one, other) => one !== other && wanted(REGIONS.get(one) ?? '', REGIONS.get(other) ?? ''),
  );
  return pathAlong(lines.coordinates);
}

export const WATERWAYS = pathAlong(europe.waterways);
