import type { Position, Unit } from './position';
import { neighboursOf, type Place, type Province, provinceOf } from './provinces';
import { type Crossing, crossingsFrom, seaBit, type Seas } from './seas';

const NO_CROSSINGS: ReadonlyMap<Province, Crossing> = new Map();

export const byPlace = (a: { at: Place }, b: { at: Place }): number => (a.at < b.at ? -1 : 1);

/** Who stands where, and where each could go. */
export class Survey {
  /** In order of place, so that nothing depends on how a position lists them. */
  readonly units: readonly Unit[];
  readonly fleetsAtSea: Seas;
  readonly #occupants: ReadonlyMap<Province, Unit>;
  readonly #crossings = new Map<Place, ReadonlyMap<Province, Crossing>>();
  #arrivals: ReadonlyMap<Province, readonly Unit[]> | undefined;

  constructor(units: readonly Unit[]) {
    this.units = units.toSorted(byPlace);
    this.fleetsAtSea = units.reduce((seas, { at }) => seas | seaBit(at), 0);
    this.#occupants = new Map(units.map((unit) => [provinceOf(unit.at), unit]));
  }

  /** The unit in a province, whichever coast is named. */
  unitIn(place: Place): Unit | undefined {
    return this.#occupants.get(provinceOf(place));
  }

  /** Where the fleets now at sea could convoy a unit, whoever owns them. */
  crossingsOf({ kind, at }: Unit): ReadonlyMap<Province, Crossing> {
    if (kind === 'F') return NO_CROSSINGS;
    const crossings = this.#crossings.get(at) ?? crossingsFrom(at, this.fleetsAtSea);
    this.#crossings.set(at, crossings);
    return crossings;
  }

  /** The units that border a province, or could be convoyed there. */
  unitsReaching(province: Province): readonly Unit[] {
    this.#arrivals ??= this.#listArrivals();
    return this.#arrivals.get(province) ?? [];
  }

  /** Whether a fleet lies on a route by which an army could be convoyed. */
  couldCarry(fleet: Unit, army: Unit, to: Province): boolean {
    return ((this.crossingsOf(army).get(to)?.useful ?? 0) & seaBit(fleet.at)) !== 0;
  }

  /** Where in a province a unit could arrive while `supporter` is busy supporting it, and so can't convoy. */
  landingsOf(unit: Unit, province: Province, supporter: Unit): Place[] {
    const steps = stepsInto(unit, province);
    if (steps.length > 0) return steps;
    const crossing = this.crossingsOf(unit).get(province);
    return crossing && !(crossing.needed & seaBit(supporter.at)) ? [province] : [];
  }

  #listArrivals(): Map<Province, Unit[]> {
    const arrivals = new Map<Province, Unit[]>();
    for (const unit of this.units) {
      const steps = neighboursOf(unit.kind, unit.at).map(provinceOf);
      for (const province of [...steps, ...this.crossingsOf(unit).keys()]) {
        const known = arrivals.get(province);
        if (!known) arrivals.set(province, [unit]);
        else if (known.at(-1) !== unit) known.push(unit);
      }
    }
    return arrivals;
  }
}

/** The places in a province that a unit borders: two, for a fleet that could take either coast. */
export function stepsInto({ kind, at }: Unit, province: Province): Place[] {
  return neighboursOf(kind, at).filter((place) => place.startsWith(province));
}

const surveys = new WeakMap<readonly Unit[], Survey>();

/** Made once for each position, since a bot asks about the same one thousands of times. */
export function surveyOf({ units }: Position): Survey {
  const known = surveys.get(units);
  if (known) return known;
  const survey = new Survey(units);
  surveys.set(units, survey);
  return survey;
}
