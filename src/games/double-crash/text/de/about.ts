import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Double Crash',
  blurb: 'Versteck ein Wort mit fünf Buchstaben und knack mit Salven von Wörtern zuerst das andere.',
};
