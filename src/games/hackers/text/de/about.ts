import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Hackers',
  blurb: 'Zwanzig Karten, je drei Dateien. Horte die besten Daten und hacke den Planeten.',
};
