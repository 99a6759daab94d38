import type { Power } from '../provinces';

/** They differ in lightness as well as hue, and all are light enough to carry a dark initial. */
export const POWER_COLOURS: Record<Power, string> = {
  AUSTRIA: '#f0654f',
  ENGLAND: '#8583f2',
  FRANCE: '#74cdf7',
  GERMANY: '#9c9691',
  ITALY: '#55cf9a',
  RUSSIA: '#fbd9f1',
  TURKEY: '#fbcf33',
};
