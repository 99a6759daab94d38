import type { Power } from '../provinces';

/** They differ in lightness as well as hue, and all are light enough to carry a dark initial. */
export const POWER_COLOURS: Record<Power, string> = {
  AUSTRIA: '#f0654f',
  ENGLAND: '#9279ec',
  FRANCE: '#6cc4ff',
  GERMANY: '#a6a09b',
  ITALY: '#55cf9a',
  RUSSIA: '#f9c9ee',
  TURKEY: '#fbcf33',
};
