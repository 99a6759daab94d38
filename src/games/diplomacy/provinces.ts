// The standard map of Europe, as the rules see it.

export const POWERS = ['AUSTRIA', 'ENGLAND', 'FRANCE', 'GERMANY', 'ITALY', 'RUSSIA', 'TURKEY'] as const;
export type Power = (typeof POWERS)[number];

export type UnitKind = 'A' | 'F';

/** Three capitals, such as `STP`. */
export type Province = string;

/** Where a unit can stand: a province, or for a fleet one of its two coasts, such as `STP/NC`. */
export type Place = string;

// Each border is listed once, under whichever side comes first in the alphabet.
const ARMY_BORDERS = {
  ALB: 'GRE SER TRI',
  ANK: 'ARM CON SMY',
  APU: 'NAP ROM VEN',
  ARM: 'SEV SMY SYR',
  BEL: 'BUR HOL PIC RUH',
  BER: 'KIE MUN PRU SIL',
  BOH: 'GAL MUN SIL TYR VIE',
  BRE: 'GAS PAR PIC',
  BUD: 'GAL RUM SER TRI VIE',
  BUL: 'CON GRE RUM SER',
  BUR: 'GAS MAR MUN PAR PIC RUH',
  CLY: 'EDI LVP',
  CON: 'SMY',
  DEN: 'KIE SWE',
  EDI: 'LVP YOR',
  FIN: 'NWY STP SWE',
  GAL: 'RUM SIL UKR VIE WAR',
  GAS: 'MAR PAR SPA',
  GRE: 'SER',
  HOL: 'KIE RUH',
  KIE: 'MUN RUH',
  LON: 'WAL YOR',
  LVN: 'MOS PRU STP WAR',
  LVP: 'WAL YOR',
  MAR: 'PIE SPA',
  MOS: 'SEV STP UKR WAR',
  MUN: 'RUH SIL TYR',
  NAF: 'TUN',
  NAP: 'ROM',
  NWY: 'STP SWE',
  PAR: 'PIC',
  PIE: 'TUS TYR VEN',
  POR: 'SPA',
  PRU: 'SIL WAR',
  ROM: 'TUS VEN',
  RUM: 'SER SEV UKR',
  SER: 'TRI',
  SEV: 'UKR',
  SIL: 'WAR',
  SMY: 'SYR',
  TRI: 'TYR VEN VIE',
  TUS: 'VEN',
  TYR: 'VEN VIE',
  UKR: 'WAR',
  WAL: 'YOR',
};

const FLEET_BORDERS = {
  ADR: 'ALB APU ION TRI VEN',
  AEG: 'BUL/SC CON EAS GRE ION SMY',
  ALB: 'GRE ION TRI',
  ANK: 'ARM BLA CON',
  APU: 'ION NAP VEN',
  ARM: 'BLA SEV',
  BAL: 'BER BOT DEN KIE LVN PRU SWE',
  BAR: 'NWG NWY STP/NC',
  BEL: 'ENG HOL NTH PIC',
  BER: 'KIE PRU',
  BLA: 'BUL/EC CON RUM SEV',
  BOT: 'FIN LVN STP/SC SWE',
  BRE: 'ENG GAS MAO PIC',
  'BUL/EC': 'CON RUM',
  'BUL/SC': 'CON GRE',
  CLY: 'EDI LVP NAO NWG',
  CON: 'SMY',
  DEN: 'HEL KIE NTH SKA SWE',
  EAS: 'ION SMY SYR',
  EDI: 'NTH NWG YOR',
  ENG: 'IRI LON MAO NTH PIC WAL',
  FIN: 'STP/SC SWE',
  GAS: 'MAO SPA/NC',
  GRE: 'ION',
  HEL: 'HOL KIE NTH',
  HOL: 'KIE NTH',
  ION: 'NAP TUN TYS',
  IRI: 'LVP MAO NAO WAL',
  LON: 'NTH WAL YOR',
  LVN: 'PRU STP/SC',
  LVP: 'NAO WAL',
  LYO: 'MAR PIE SPA/SC TUS TYS WES',
  MAO: 'NAF NAO POR SPA/NC SPA/SC WES',
  MAR: 'PIE SPA/SC',
  NAF: 'TUN WES',
  NAO: 'NWG',
  NAP: 'ROM TYS',
  NTH: 'NWG NWY SKA YOR',
  NWG: 'NWY',
  NWY: 'SKA STP/NC SWE',
  PIE: 'TUS',
  POR: 'SPA/NC SPA/SC',
  ROM: 'TUS TYS',
  RUM: 'SEV',
  SKA: 'SWE',
  SMY: 'SYR',
  'SPA/SC': 'WES',
  TRI: 'VEN',
  TUN: 'TYS WES',
  TUS: 'TYS',
  TYS: 'WES',
};

const list = (names: string): string[] => names.split(' ');

function bothWays(borders: Record<Place, string>): ReadonlyMap<Place, readonly Place[]> {
  const neighbours = new Map<Place, Place[]>();
  const add = (from: Place, to: Place): unknown =>
    neighbours.set(from, [...(neighbours.get(from) ?? []), to]);
  for (const [from, others] of Object.entries(borders)) {
    for (const to of list(others)) {
      add(from, to);
      add(to, from);
    }
  }
  return neighbours;
}

const NEIGHBOURS = { A: bothWays(ARMY_BORDERS), F: bothWays(FLEET_BORDERS) };

export const provinceOf = (place: Place): Province => place.slice(0, 3);

/** Where a unit of this kind can go in one move, without a convoy. None if it can't stand here. */
export const neighboursOf = (kind: UnitKind, place: Place): readonly Place[] =>
  NEIGHBOURS[kind].get(place) ?? [];

/** Every province, and every coast that is named apart. */
export const PLACES: readonly Place[] = [...new Set([...NEIGHBOURS.A.keys(), ...NEIGHBOURS.F.keys()])].sort();
export const PROVINCES: readonly Province[] = PLACES.filter((place) => place === provinceOf(place));

const BERTHS = new Map(
  PROVINCES.map((province) => [
    province,
    PLACES.filter((place) => provinceOf(place) === province && NEIGHBOURS.F.has(place)),
  ]),
);

/** Where in a province a fleet can stand: nowhere, the province itself, or either of its two coasts. */
export const berthsOf = (province: Province): readonly Place[] => BERTHS.get(province) ?? [];

export function terrainOf(province: Province): 'inland' | 'coastal' | 'sea' {
  if (!NEIGHBOURS.A.has(province)) return 'sea';
  return berthsOf(province).length > 0 ? 'coastal' : 'inland';
}

export const HOME_CENTRES: Readonly<Record<Power, readonly Province[]>> = {
  AUSTRIA: list('BUD TRI VIE'),
  ENGLAND: list('EDI LON LVP'),
  FRANCE: list('BRE MAR PAR'),
  GERMANY: list('BER KIE MUN'),
  ITALY: list('NAP ROM VEN'),
  RUSSIA: list('MOS SEV STP WAR'),
  TURKEY: list('ANK CON SMY'),
};

export const CENTRES: readonly Province[] = [
  ...Object.values(HOME_CENTRES).flat(),
  ...list('BEL BUL DEN GRE HOL NWY POR RUM SER SPA SWE TUN'),
].sort();

/** The home centres that start with a fleet. The others start with an army. */
export const FIRST_FLEETS: readonly Place[] = list('TRI EDI LON BRE KIE NAP SEV STP/SC ANK');
