import { type Place, type Power, provinceOf } from '../../provinces';
import { coastOf } from '../../wording';
import type * as english from '../en/names';

export const powers: typeof english.powers = {
  AUSTRIA: 'Österreich',
  ENGLAND: 'England',
  FRANCE: 'Frankreich',
  GERMANY: 'Deutschland',
  ITALY: 'Italien',
  RUSSIA: 'Russland',
  TURKEY: 'Türkei',
};

/** As the subject or object of a sentence. */
export const thePower = (power: Power): string => (power === 'TURKEY' ? 'die Türkei' : powers[power]);

export const ofPower = (power: Power): string => (power === 'TURKEY' ? 'der Türkei' : `${powers[power]}s`);

export const provinces: typeof english.provinces = {
  ADR: 'Adria',
  AEG: 'Ägäis',
  ALB: 'Albanien',
  ANK: 'Ankara',
  APU: 'Apulien',
  ARM: 'Armenien',
  BAL: 'Ostsee',
  BAR: 'Barentssee',
  BEL: 'Belgien',
  BER: 'Berlin',
  BLA: 'Schwarzes Meer',
  BOH: 'Böhmen',
  BOT: 'Bottnischer Meerbusen',
  BRE: 'Brest',
  BUD: 'Budapest',
  BUL: 'Bulgarien',
  BUR: 'Burgund',
  CLY: 'Clyde',
  CON: 'Konstantinopel',
  DEN: 'Dänemark',
  EAS: 'Östliches Mittelmeer',
  EDI: 'Edinburgh',
  ENG: 'Ärmelkanal',
  FIN: 'Finnland',
  GAL: 'Galizien',
  GAS: 'Gascogne',
  GRE: 'Griechenland',
  HEL: 'Helgoländer Bucht',
  HOL: 'Holland',
  ION: 'Ionisches Meer',
  IRI: 'Irische See',
  KIE: 'Kiel',
  LON: 'London',
  LVN: 'Livland',
  LVP: 'Liverpool',
  LYO: 'Golf von Lyon',
  MAO: 'Mittelatlantik',
  MAR: 'Marseille',
  MOS: 'Moskau',
  MUN: 'München',
  NAF: 'Nordafrika',
  NAO: 'Nordatlantik',
  NAP: 'Neapel',
  NTH: 'Nordsee',
  NWG: 'Norwegische See',
  NWY: 'Norwegen',
  PAR: 'Paris',
  PIC: 'Picardie',
  PIE: 'Piemont',
  POR: 'Portugal',
  PRU: 'Preußen',
  ROM: 'Rom',
  RUH: 'Ruhrgebiet',
  RUM: 'Rumänien',
  SER: 'Serbien',
  SEV: 'Sewastopol',
  SIL: 'Schlesien',
  SKA: 'Skagerrak',
  SMY: 'Smyrna',
  SPA: 'Spanien',
  STP: 'St. Petersburg',
  SWE: 'Schweden',
  SYR: 'Syrien',
  TRI: 'Triest',
  TUN: 'Tunis',
  TUS: 'Toskana',
  TYR: 'Tirol',
  TYS: 'Tyrrhenisches Meer',
  UKR: 'Ukraine',
  VEN: 'Venedig',
  VIE: 'Wien',
  WAL: 'Wales',
  WAR: 'Warschau',
  WES: 'Westliches Mittelmeer',
  YOR: 'Yorkshire',
};

const coasts: Record<string, string> = { NC: 'Nordküste', SC: 'Südküste', EC: 'Ostküste' };

export const coastName: typeof english.coastName = (place) => coasts[coastOf(place)];

export const placeName: typeof english.placeName = (place) => {
  const name = provinces[provinceOf(place)] ?? place;
  const coast = coastName(place);
  return coast ? `${name} (${coast})` : name;
};

/** The names that take an article: going there, and being there. */
const DECLINED: Partial<Record<Place, [string, string]>> = {
  ADR: ['in die Adria', 'in der Adria'],
  AEG: ['in die Ägäis', 'in der Ägäis'],
  BAL: ['in die Ostsee', 'in der Ostsee'],
  BAR: ['in die Barentssee', 'in der Barentssee'],
  BLA: ['ins Schwarze Meer', 'im Schwarzen Meer'],
  BOT: ['in den Bottnischen Meerbusen', 'im Bottnischen Meerbusen'],
  EAS: ['ins Östliche Mittelmeer', 'im Östlichen Mittelmeer'],
  ENG: ['in den Ärmelkanal', 'im Ärmelkanal'],
  GAS: ['in die Gascogne', 'in der Gascogne'],
  HEL: ['in die Helgoländer Bucht', 'in der Helgoländer Bucht'],
  ION: ['ins Ionische Meer', 'im Ionischen Meer'],
  IRI: ['in die Irische See', 'in der Irischen See'],
  LYO: ['in den Golf von Lyon', 'im Golf von Lyon'],
  MAO: ['in den Mittelatlantik', 'im Mittelatlantik'],
  NAO: ['in den Nordatlantik', 'im Nordatlantik'],
  NTH: ['in die Nordsee', 'in der Nordsee'],
  NWG: ['in die Norwegische See', 'in der Norwegischen See'],
  PIC: ['in die Picardie', 'in der Picardie'],
  PIE: ['ins Piemont', 'im Piemont'],
  RUH: ['ins Ruhrgebiet', 'im Ruhrgebiet'],
  SKA: ['ins Skagerrak', 'im Skagerrak'],
  TUS: ['in die Toskana', 'in der Toskana'],
  TYS: ['ins Tyrrhenische Meer', 'im Tyrrhenischen Meer'],
  UKR: ['in die Ukraine', 'in der Ukraine'],
  WES: ['ins Westliche Mittelmeer', 'im Westlichen Mittelmeer'],
};

export const toPlace = (place: Place): string => DECLINED[place]?.[0] ?? `nach ${placeName(place)}`;
export const inPlace = (place: Place): string => DECLINED[place]?.[1] ?? `in ${placeName(place)}`;

const seasons = { spring: 'Frühjahr', fall: 'Herbst', winter: 'Winter' };

export const phaseName: typeof english.phaseName = ({ year, season, kind }) =>
  `${kind === 'retreat' ? 'Rückzüge ' : ''}${seasons[season]} ${year}`;
