import { FIRST_FLEETS, HOME_CENTRES, POWERS, provinceOf } from './provinces';
import type { Place, Power, Province, UnitKind } from './provinces';

export interface Unit {
  power: Power;
  kind: UnitKind;
  at: Place;
}

export interface Dislodged extends Unit {
  /** Where it may retreat to. */
  retreats: readonly Place[];
}

export interface Phase {
  year: number;
  season: 'spring' | 'fall' | 'winter';
  kind: 'movement' | 'retreat' | 'adjustment';
}

/** The board as orders are about to be given. Nothing changes one; the adjudicator makes the next. */
export interface Position {
  phase: Phase;
  /** Without the dislodged. */
  units: readonly Unit[];
  /** Empty except in a retreat phase. */
  dislodged: readonly Dislodged[];
  /** By supply centre. A neutral one is left out. */
  owners: Readonly<Partial<Record<Province, Power>>>;
}

export const CENTRES_TO_WIN = 18;
export const FIRST_YEAR = 1901;

export function openingPosition(): Position {
  const units = POWERS.flatMap((power) =>
    HOME_CENTRES[power].map((centre): Unit => {
      const berth = FIRST_FLEETS.find((place) => provinceOf(place) === centre);
      return { power, kind: berth ? 'F' : 'A', at: berth ?? centre };
    }),
  );
  return {
    phase: { year: FIRST_YEAR, season: 'spring', kind: 'movement' },
    units,
    dislodged: [],
    owners: Object.fromEntries(units.map(({ at, power }) => [provinceOf(at), power])),
  };
}

/** Sorted out once for each year's owners, since every view, prompt and score counts them. */
const holdings = new WeakMap<Position['owners'], Partial<Record<Power, Province[]>>>();

export function centresOf({ owners }: Position, power: Power): Province[] {
  let held = holdings.get(owners);
  if (!held) {
    held = {};
    for (const [centre, owner] of Object.entries(owners)) if (owner) (held[owner] ??= []).push(centre);
    holdings.set(owners, held);
  }
  return held[power]?.slice() ?? [];
}

/** Such as `S1901M`. */
export function phaseCode({ year, season, kind }: Phase): string {
  return `${season.charAt(0)}${year}${kind.charAt(0)}`.toUpperCase();
}

const CALENDAR: readonly Omit<Phase, 'year'>[] = [
  { season: 'spring', kind: 'movement' },
  { season: 'spring', kind: 'retreat' },
  { season: 'fall', kind: 'movement' },
  { season: 'fall', kind: 'retreat' },
  { season: 'winter', kind: 'adjustment' },
];

/** The phase with a code such as `S1901M`, in any case. */
export function phaseNamed(code: string): Phase | undefined {
  const tidy = code.trim().toUpperCase();
  if (!/^\D\d{1,4}\D$/.test(tidy)) return undefined;
  const year = Number(tidy.slice(1, -1));
  return CALENDAR.map((part) => ({ year, ...part })).find((phase) => phaseCode(phase) === tidy);
}

/** Greater for a later phase. */
export function phaseNumber({ year, season, kind }: Phase): number {
  return year * CALENDAR.length + CALENDAR.findIndex((part) => part.season === season && part.kind === kind);
}
