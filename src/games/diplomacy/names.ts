// The English names by which orders are typed.
import { type Power, POWERS, type Province, PROVINCES } from './provinces';

export const PROVINCE_NAMES: Record<Province, string> = {
  ADR: 'Adriatic Sea',
  AEG: 'Aegean Sea',
  ALB: 'Albania',
  ANK: 'Ankara',
  APU: 'Apulia',
  ARM: 'Armenia',
  BAL: 'Baltic Sea',
  BAR: 'Barents Sea',
  BEL: 'Belgium',
  BER: 'Berlin',
  BLA: 'Black Sea',
  BOH: 'Bohemia',
  BOT: 'Gulf of Bothnia',
  BRE: 'Brest',
  BUD: 'Budapest',
  BUL: 'Bulgaria',
  BUR: 'Burgundy',
  CLY: 'Clyde',
  CON: 'Constantinople',
  DEN: 'Denmark',
  EAS: 'Eastern Mediterranean',
  EDI: 'Edinburgh',
  ENG: 'English Channel',
  FIN: 'Finland',
  GAL: 'Galicia',
  GAS: 'Gascony',
  GRE: 'Greece',
  HEL: 'Helgoland Bight',
  HOL: 'Holland',
  ION: 'Ionian Sea',
  IRI: 'Irish Sea',
  KIE: 'Kiel',
  LON: 'London',
  LVN: 'Livonia',
  LVP: 'Liverpool',
  LYO: 'Gulf of Lyon',
  MAO: 'Mid-Atlantic Ocean',
  MAR: 'Marseilles',
  MOS: 'Moscow',
  MUN: 'Munich',
  NAF: 'North Africa',
  NAO: 'North Atlantic Ocean',
  NAP: 'Naples',
  NTH: 'North Sea',
  NWG: 'Norwegian Sea',
  NWY: 'Norway',
  PAR: 'Paris',
  PIC: 'Picardy',
  PIE: 'Piedmont',
  POR: 'Portugal',
  PRU: 'Prussia',
  ROM: 'Rome',
  RUH: 'Ruhr',
  RUM: 'Rumania',
  SER: 'Serbia',
  SEV: 'Sevastopol',
  SIL: 'Silesia',
  SKA: 'Skagerrak',
  SMY: 'Smyrna',
  SPA: 'Spain',
  STP: 'St Petersburg',
  SWE: 'Sweden',
  SYR: 'Syria',
  TRI: 'Trieste',
  TUN: 'Tunis',
  TUS: 'Tuscany',
  TYR: 'Tyrolia',
  TYS: 'Tyrrhenian Sea',
  UKR: 'Ukraine',
  VEN: 'Venice',
  VIE: 'Vienna',
  WAL: 'Wales',
  WAR: 'Warsaw',
  WES: 'Western Mediterranean',
  YOR: 'Yorkshire',
};

/** Other spellings, and the abbreviations of other rulebooks and sites, that are not just the start of a name. */
const ALIASES: Partial<Record<Province, string>> = {
  BAL: 'bas',
  BAR: 'barrents sea',
  BLA: 'blk, bls',
  BOT: 'gob, gbo, gulf bothnia',
  CON: 'istanbul',
  EAS: 'eme, emed, ems, eastmed',
  EDI: 'edinborough',
  ENG: 'ech, enc, chn',
  HEL: 'heligoland bight, hgb',
  HOL: 'netherlands',
  ION: 'ios',
  IRI: 'irs',
  LVN: 'lva, lvo',
  LVP: 'lpl, lpool',
  LYO: 'gol, gly, gulf of lyons, gulf of lions, gulf lyons',
  MAO: 'mid, mat, midatlantic ocean',
  NAF: 'nafr',
  NAO: 'nat, natl',
  NAP: 'napoli',
  NTH: 'nts, nos, nth sea',
  NWG: 'nrg, nws',
  NWY: 'nry',
  ROM: 'roma',
  RUM: 'romania, roumania',
  SEV: 'sebastopol',
  SKA: 'skaggerak, skagerak, skg',
  STP: 'saint petersburg',
  TUN: 'tunisia',
  TYR: 'trl, tyl, tya, tirol',
  TYS: 'tyn, tyh, tyrhennian sea, tyrrhennian sea',
  VEN: 'venezia, venetia',
  WES: 'wme, wmed, wms, westmed',
};

const SPELLINGS = PROVINCES.flatMap((province) =>
  [province, PROVINCE_NAMES[province] ?? province, ...(ALIASES[province]?.split(', ') ?? [])].map((name) => ({
    province,
    words: name.toLowerCase().split(/[ -]/),
  })),
);

/** A name's words may be run together, but one word may not be split: `Swe-Den` is a move. */
const EXACT = new Map(
  SPELLINGS.flatMap(({ province, words }) =>
    [words.join(' '), words.join('')].map((name) => [name, province]),
  ),
);
const SHORTEST_PREFIX = 3;

function provincesWhere(fits: (words: string[]) => boolean): Province[] {
  return [...new Set(SPELLINGS.filter(({ words }) => fits(words)).map(({ province }) => province))];
}

/** The provinces that some lower-case words could name. A whole name wins over the start of another. */
export function provincesNamed(typed: readonly string[]): Province[] {
  const joined = typed.join(' ');
  const exact = EXACT.get(joined);
  if (exact) return [exact];
  if (joined.length < SHORTEST_PREFIX) return [];
  const begun = provincesWhere(
    (words) => words.length >= typed.length && typed.every((word, index) => words[index]?.startsWith(word)),
  );
  if (begun.length > 0 || typed.length > 1) return begun;
  // Such as "Channel" or "Bothnia".
  return provincesWhere((words) => words.some((word) => word.startsWith(joined)));
}

const POWER_ALIASES: Record<Power, readonly string[]> = {
  AUSTRIA: ['austrian', 'austriahungary', 'austrohungarian'],
  ENGLAND: ['english', 'britain', 'british', 'greatbritain'],
  FRANCE: ['french'],
  GERMANY: ['german'],
  ITALY: ['italian'],
  RUSSIA: ['russian'],
  TURKEY: ['turkish', 'ottoman'],
};

const namesOf = (power: Power): string[] => [power.toLowerCase(), ...POWER_ALIASES[power]];
const NATIONALITIES = new Set(POWERS.flatMap(namesOf));

/** Whether a lower-case word is the whole of a power's name or adjective. */
export const isNationality = (word: string): boolean => NATIONALITIES.has(word);

/** The power with this name or adjective, or the start of one. An initial is enough. */
export function powerNamed(text: string): Power | undefined {
  const typed = text.toLowerCase().replace(/[\s.-]/g, '');
  if (!typed) return undefined;
  return (
    POWERS.find((power) => power.toLowerCase().startsWith(typed)) ??
    POWERS.find((power) => namesOf(power).some((name) => name.startsWith(typed)))
  );
}
