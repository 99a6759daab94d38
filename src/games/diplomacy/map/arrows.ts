// The lines that orders are drawn along.
import type { Order } from '../orders';
import type { Position } from '../position';
import { provinceOf, type Place, type Power, type Province } from '../provinces';
import { anchorOf } from './geography';
import { asideOf, type Sizes } from './layout';
import { between, distance, heading, type Point } from './plane';

export interface Arrow {
  power: Power;
  order: Order;
  failed?: boolean;
  /** The seas that a convoyed army crosses. */
  route?: readonly Province[];
}

export interface Figure {
  kind:
    'hold' | 'move' | 'voyage' | 'retreat' | 'supportHold' | 'supportMove' | 'convoy' | 'build' | 'disband';
  /** Where the ordered unit is. */
  at: Point;
  line?: { path: string; end: Point; heading: number; middle: Point };
}

const SAMPLES = 24;

/** Bowed to one side, so that two units that swap places don't share a line. */
function bowed(from: Point, to: Point, bow: number): Point[] {
  const middle = between(from, to);
  const pull = { x: middle.x + (to.y - from.y) * bow, y: middle.y - (to.x - from.x) * bow };
  return Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const share = step / SAMPLES;
    return between(between(from, pull, share), between(pull, to, share), share);
  });
}

/** Cuts corners again and again, keeping the ends. */
function rounded(stops: Point[], passes = 4): Point[] {
  if (passes === 0) return stops;
  const cut = stops
    .slice(1)
    .flatMap((to, index) => [0.25, 0.75].map((share) => between(stops[index] ?? to, to, share)));
  return rounded([...stops.slice(0, 1), ...cut, ...stops.slice(-1)], passes - 1);
}

/** A line that starts and stops short of its ends, by as much of each gap as it can spare. */
function trimmed(points: Point[], startGap: number, endGap: number): Figure['line'] {
  const [from, to] = [points[0], points.at(-1)];
  if (!from || !to) return undefined;
  const spare = Math.min(1, (0.8 * distance(from, to)) / (startGap + endGap));
  const kept = points.filter(
    (at) => distance(at, from) >= startGap * spare && distance(at, to) >= endGap * spare,
  );
  const [before, end, middle] = [kept.at(-2), kept.at(-1), kept[Math.floor(kept.length / 2)]];
  if (!before || !end || !middle) return undefined;
  const path = `M${kept.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')}`;
  return { path, end, heading: heading(before, end), middle };
}

export function figureOf(arrow: Arrow, all: readonly Arrow[], position: Position, sizes: Sizes): Figure {
  const { piece } = sizes;
  const same = (a: Place, b: Place): boolean => provinceOf(a) === provinceOf(b);
  // An order may leave out the coast that its fleet is on.
  const standing = (place: Place): Point =>
    anchorOf(position.units.find(({ at }) => same(at, place))?.at ?? place);
  const course = (from: Place, to: Place): Point[] => {
    const drawn = all.find(
      ({ order }) => order.type === 'move' && same(order.unit.at, from) && same(order.to, to),
    );
    const end = anchorOf(drawn?.order.type === 'move' ? drawn.order.to : to);
    const seas = (drawn?.route ?? []).filter((sea) => !same(sea, from) && !same(sea, to));
    // It passes beside each fleet, which would otherwise hide it.
    const stops = seas.map(anchorOf).map(({ x, y }) => ({ x, y: y - 1.6 * piece }));
    return stops.length > 0 ? rounded([standing(from), ...stops, end]) : bowed(standing(from), end, 0.12);
  };
  const gapAt = (place: Place): number =>
    piece * (position.units.some(({ at }) => same(at, place)) ? 1.75 : 0.7);

  const { order, power, route } = arrow;
  const routed = position.dislodged.find((unit) => unit.power === power && same(unit.at, order.unit.at));
  const at = routed ? asideOf(anchorOf(routed.at), sizes) : standing(order.unit.at);
  switch (order.type) {
    case 'hold':
    case 'build':
    case 'disband':
      return { kind: order.type, at };
    case 'move':
    case 'retreat': {
      if (routed || order.type === 'retreat') {
        return {
          kind: 'retreat',
          at,
          line: trimmed(bowed(at, anchorOf(order.to), 0.2), piece / 2, gapAt(order.to)),
        };
      }
      const kind = order.via || route?.length ? 'voyage' : 'move';
      return { kind, at, line: trimmed(course(order.unit.at, order.to), piece / 2, gapAt(order.to)) };
    }
    case 'support': {
      if (!order.to || same(order.to, order.other.at)) {
        const line = trimmed(bowed(at, standing(order.other.at), 0.15), piece / 2, piece * 1.35);
        return { kind: 'supportHold', at, line };
      }
      const move = course(order.other.at, order.to);
      const join = move[Math.floor(move.length * 0.58)] ?? at;
      return { kind: 'supportMove', at, line: trimmed(bowed(at, join, 0.1), piece / 2, 0) };
    }
    case 'convoy':
      return { kind: 'convoy', at };
  }
}
