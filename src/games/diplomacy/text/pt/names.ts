import { type Place, type Power, provinceOf, terrainOf } from '../../provinces';
import { coastOf } from '../../wording';
import type * as english from '../en/names';

export const powers: typeof english.powers = {
  AUSTRIA: 'Áustria',
  ENGLAND: 'Inglaterra',
  FRANCE: 'França',
  GERMANY: 'Alemanha',
  ITALY: 'Itália',
  RUSSIA: 'Rússia',
  TURKEY: 'Turquia',
};

/** All seven are feminine. */
export const thePower = (power: Power): string => `a ${powers[power]}`;

export const provinces: typeof english.provinces = {
  ADR: 'Mar Adriático',
  AEG: 'Mar Egeu',
  ALB: 'Albânia',
  ANK: 'Ancara',
  APU: 'Apúlia',
  ARM: 'Armênia',
  BAL: 'Mar Báltico',
  BAR: 'Mar de Barents',
  BEL: 'Bélgica',
  BER: 'Berlim',
  BLA: 'Mar Negro',
  BOH: 'Boêmia',
  BOT: 'Golfo de Bótnia',
  BRE: 'Brest',
  BUD: 'Budapeste',
  BUL: 'Bulgária',
  BUR: 'Borgonha',
  CLY: 'Clyde',
  CON: 'Constantinopla',
  DEN: 'Dinamarca',
  EAS: 'Mediterrâneo Oriental',
  EDI: 'Edimburgo',
  ENG: 'Canal da Mancha',
  FIN: 'Finlândia',
  GAL: 'Galícia',
  GAS: 'Gasconha',
  GRE: 'Grécia',
  HEL: 'Baía de Heligolândia',
  HOL: 'Holanda',
  ION: 'Mar Jônico',
  IRI: 'Mar da Irlanda',
  KIE: 'Kiel',
  LON: 'Londres',
  LVN: 'Livônia',
  LVP: 'Liverpool',
  LYO: 'Golfo de Lyon',
  MAO: 'Atlântico Central',
  MAR: 'Marselha',
  MOS: 'Moscou',
  MUN: 'Munique',
  NAF: 'Norte da África',
  NAO: 'Atlântico Norte',
  NAP: 'Nápoles',
  NTH: 'Mar do Norte',
  NWG: 'Mar da Noruega',
  NWY: 'Noruega',
  PAR: 'Paris',
  PIC: 'Picardia',
  PIE: 'Piemonte',
  POR: 'Portugal',
  PRU: 'Prússia',
  ROM: 'Roma',
  RUH: 'Ruhr',
  RUM: 'Romênia',
  SER: 'Sérvia',
  SEV: 'Sebastopol',
  SIL: 'Silésia',
  SKA: 'Skagerrak',
  SMY: 'Esmirna',
  SPA: 'Espanha',
  STP: 'São Petersburgo',
  SWE: 'Suécia',
  SYR: 'Síria',
  TRI: 'Trieste',
  TUN: 'Túnis',
  TUS: 'Toscana',
  TYR: 'Tirol',
  TYS: 'Mar Tirreno',
  UKR: 'Ucrânia',
  VEN: 'Veneza',
  VIE: 'Viena',
  WAL: 'País de Gales',
  WAR: 'Varsóvia',
  WES: 'Mediterrâneo Ocidental',
  YOR: 'Yorkshire',
};

const coasts: Record<string, string> = { NC: 'costa norte', SC: 'costa sul', EC: 'costa leste' };

export const coastName: typeof english.coastName = (place) => coasts[coastOf(place)];

export const placeName: typeof english.placeName = (place) => {
  const name = provinces[provinceOf(place)] ?? place;
  const coast = coastName(place);
  return coast ? `${name} (${coast})` : name;
};

const FEMININE =
  'ALB APU ARM BEL BOH BUL BUR DEN FIN GAL GAS GRE HEL HOL LVN NWY PIC PRU RUM SER SIL SPA SWE SYR TUS UKR'.split(
    ' ',
  );
const MASCULINE_LANDS = 'NAF PIE RUH TYR WAL'.split(' ');

/** Cities take none, and nor does Portugal. */
function articleOf(place: Place): 'a' | 'o' | undefined {
  const province = provinceOf(place);
  if (FEMININE.includes(province)) return 'a';
  return MASCULINE_LANDS.includes(province) || terrainOf(province) === 'sea' ? 'o' : undefined;
}

export function toPlace(place: Place): string {
  const article = articleOf(place);
  return `para ${article ? `${article} ` : ''}${placeName(place)}`;
}

export function inPlace(place: Place): string {
  const article = articleOf(place);
  return `${article ? `n${article}` : 'em'} ${placeName(place)}`;
}

const seasons = { spring: 'Primavera', fall: 'Outono', winter: 'Inverno' };

export const phaseName: typeof english.phaseName = ({ year, season, kind }) =>
  `${seasons[season]} de ${year}${kind === 'retreat' ? ', recuos' : ''}`;
