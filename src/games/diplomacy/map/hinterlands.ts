import type { Province } from '../provinces';

/**
 * The centre that each of the homelands' other provinces goes with. Nobody owns these, but a paler wash of that
 * centre's colour makes the powers look like countries and not patchwork.
 */
export const HINTERLANDS: Partial<Record<Province, Province>> = {
  APU: 'NAP',
  ARM: 'ANK',
  BOH: 'VIE',
  BUR: 'PAR',
  CLY: 'EDI',
  FIN: 'STP',
  GAL: 'BUD',
  GAS: 'BRE',
  LVN: 'MOS',
  PIC: 'PAR',
  PIE: 'VEN',
  PRU: 'BER',
  RUH: 'MUN',
  SIL: 'BER',
  SYR: 'SMY',
  TUS: 'ROM',
  TYR: 'VIE',
  UKR: 'MOS',
  WAL: 'LVP',
  YOR: 'LON',
};
