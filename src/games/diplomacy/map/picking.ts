// Which province a finger or an arrow key means.
import { cheapest } from '../../../engine/lists';
import type { Province } from '../provinces';
import { anchorOf, roomIn } from './geography';
import { distance, type Point } from './plane';

/**
 * A tap that just misses a province too small for a finger goes to it, if it is one of the `likely` ones. A tap
 * in the heart of any province stays there. `finger` is a fingertip's radius on the map.
 */
export function snapped(
  tap: Point,
  hit: Province | undefined,
  likely: readonly Province[],
  finger: number,
): Province | undefined {
  if (hit && likely.includes(hit)) return hit;
  const reach = Math.min(finger * 1.2, hit ? 2 * distance(tap, anchorOf(hit)) : Infinity);
  const near = likely.filter(
    (province) => roomIn(province) < finger && distance(tap, anchorOf(province)) < reach,
  );
  return cheapest(near, (province) => distance(tap, anchorOf(province))) ?? hit;
}

/** The next province in a direction. Straying sideways costs more than going far. */
export function stepFrom(from: Province, way: Point, among: readonly Province[]): Province | undefined {
  const start = anchorOf(from);
  return cheapest(among, (province) => {
    const { x, y } = anchorOf(province);
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs((x - start.x) * way.y - (y - start.y) * way.x);
    return ahead > 0 ? ahead + 2 * aside : Infinity;
  });
}
