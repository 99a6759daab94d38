// How large pieces and names are at each zoom, and where they go. `zoom` is the pixels to a unit of the map.
import { cheapest } from '../../../engine/lists';
import type { Position, Unit } from '../position';
import { CENTRES, PROVINCES, provinceOf, type Province } from '../provinces';
import { anchorOf, dotOf, labelSpotOf, roomIn } from './geography';
import { distance, type Point } from './plane';

/** In units of the map. */
export interface Sizes {
  pixel: number;
  /** Radii. */
  piece: number;
  dot: number;
  font: number;
}

export function sizesAt(zoom: number): Sizes {
  const within = (least: number, natural: number, most: number): number =>
    Math.max(least, Math.min(most, natural * zoom)) / zoom;
  return { pixel: 1 / zoom, piece: within(6.5, 25, 19), dot: within(2, 8, 6), font: within(9, 19, 15) };
}

/** A dislodged unit is shouldered aside by the one that took its place. */
export function asideOf(anchor: Point, { piece }: Sizes): Point {
  return { x: anchor.x + 1.6 * piece, y: anchor.y - 1.3 * piece };
}

export interface Label extends Point {
  province: Province;
}

const SMALLEST_FIRST = PROVINCES.toSorted((a, b) => roomIn(a) - roomIn(b));

/** The names that fit. One that would cover a piece, a tip, a dot or another name waits for a closer zoom. */
export function labelsFor(pieces: readonly Point[], tips: readonly Point[], sizes: Sizes): Label[] {
  const [halfWidth, halfHeight] = [sizes.font * 1.15, sizes.font * 0.42];
  const discs = [
    ...pieces.map((at) => ({ at, radius: sizes.piece })),
    ...tips.map((at) => ({ at, radius: 0.6 * sizes.piece })),
    ...CENTRES.map((centre) => ({ at: dotOf(centre), radius: sizes.dot })),
  ];
  const labels: Label[] = [];
  const isFree = ({ x, y }: Point): boolean =>
    discs.every(({ at, radius }) => {
      const [across, down] = [Math.abs(at.x - x) - halfWidth, Math.abs(at.y - y) - halfHeight];
      return Math.hypot(Math.max(0, across), Math.max(0, down)) >= radius;
    }) &&
    labels.every(
      (other) => Math.abs(other.x - x) > 2.2 * halfWidth || Math.abs(other.y - y) > 2.4 * halfHeight,
    );

  for (const province of SMALLEST_FIRST) {
    const [anchor, spot] = [anchorOf(province), labelSpotOf(province)];
    const clear = sizes.piece + halfHeight + sizes.pixel;
    const hugging = [clear, -clear].map((down) => ({ x: anchor.x, y: anchor.y + down }));
    const inside = clear < roomIn(province) + halfHeight;
    const at = [anchor, spot, ...(inside ? hugging : [])].find(isFree);
    if (at) labels.push({ province, ...at });
  }
  return labels;
}

export interface Piece extends Unit {
  /** It stays the same as the unit moves, so that the unit can glide. */
  id: number;
  dislodged: boolean;
}

/** No convoy is longer, near enough. A unit that turns up farther off is another unit. */
const LONGEST_GLIDE = 700;

/**
 * A position does not say which unit went where, so this follows the moves that were drawn, and otherwise takes
 * the nearest unit of the same power and kind.
 */
export function piecesOf(
  position: Position,
  before: readonly Piece[],
  moves: ReadonlyMap<Province, Province>,
): Piece[] {
  const now = [
    ...position.units.map(({ power, kind, at }) => ({ power, kind, at, dislodged: false })),
    ...position.dislodged.map(({ power, kind, at }) => ({ power, kind, at, dislodged: true })),
  ];
  const ids = new Map<Unit, number>();
  const spare = new Set(before);
  const pairOff = (cost: (old: Unit, unit: Unit) => number): void => {
    for (const unit of now.filter((each) => !ids.has(each))) {
      const alike = [...spare].filter(({ power, kind }) => power === unit.power && kind === unit.kind);
      const match = cheapest(alike, (old) => cost(old, unit));
      if (match && spare.delete(match)) ids.set(unit, match.id);
    }
  };
  const unchanged =
    now.length === before.length && now.every(({ at }) => before.some((old) => old.at === at));
  if (!unchanged) pairOff((old, { at }) => (moves.get(provinceOf(old.at)) === provinceOf(at) ? 0 : Infinity));
  pairOff((old, { at }) => (old.at === at ? 0 : Infinity));
  pairOff((old, { at }) => {
    const gap = distance(anchorOf(old.at), anchorOf(at));
    return gap < LONGEST_GLIDE ? gap : Infinity;
  });
  let last = Math.max(0, ...before.map(({ id }) => id));
  return now.map((unit) => ({ ...unit, id: ids.get(unit) ?? ++last })).sort((a, b) => a.id - b.id);
}
