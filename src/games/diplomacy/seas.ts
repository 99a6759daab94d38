// The ways across water that fleets make for an army.
import { berthsOf, neighboursOf, type Province, provinceOf, PROVINCES, terrainOf } from './provinces';

/** A set of seas, one bit to each. */
export type Seas = number;

/** The fleets that could carry an army to one province. */
export interface Crossing {
  /** Those on at least one route. */
  useful: Seas;
  /** Those on every route. */
  needed: Seas;
}

const isSea = (province: Province): boolean => terrainOf(province) === 'sea';

const BITS = new Map(PROVINCES.filter(isSea).map((sea, index) => [sea, 1 << index]));

/** The set of just this sea, which is empty for land: a fleet on a coast can't convoy. */
export const seaBit = (province: Province): Seas => BITS.get(province) ?? 0;

const WATERSIDE = new Map(
  PROVINCES.map((province) => {
    const places = berthsOf(province).flatMap((berth) => neighboursOf('F', berth));
    const beside = [...new Set(places.map(provinceOf))].sort();
    return [province, { seas: beside.filter(isSea), shores: beside.filter((other) => !isSea(other)) }];
  }),
);

const seasBeside = (province: Province): readonly Province[] => WATERSIDE.get(province)?.seas ?? [];
const shoresOf = (sea: Province): readonly Province[] => WATERSIDE.get(sea)?.shores ?? [];

/** Everywhere that these fleets could land an army, by routes that use no fleet twice. */
export function crossingsFrom(from: Province, fleets: Seas): Map<Province, Crossing> {
  const crossings = new Map<Province, Crossing>();
  const sailOn = (last: Province, used: Seas): void => {
    for (const sea of seasBeside(last)) {
      if (!(seaBit(sea) & fleets & ~used)) continue;
      const route = used | seaBit(sea);
      for (const shore of shoresOf(sea)) {
        const { useful, needed } = crossings.get(shore) ?? { useful: route, needed: route };
        crossings.set(shore, { useful: useful | route, needed: needed & route });
      }
      sailOn(sea, route);
    }
  };
  sailOn(from, 0);
  crossings.delete(from);
  return crossings;
}

/** A shortest chain of these fleets from one shore to another, without the shores. */
export function chainOf(from: Province, to: Province, fleets: Seas): Province[] | undefined {
  let unused = fleets;
  const chains: Province[][] = [[]];
  for (const chain of chains) {
    for (const sea of seasBeside(chain.at(-1) ?? from)) {
      if (!(seaBit(sea) & unused)) continue;
      if (shoresOf(sea).includes(to)) return [...chain, sea];
      unused &= ~seaBit(sea);
      chains.push([...chain, sea]);
    }
  }
  return undefined;
}
