import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Limerick-Wettstreit',
  blurb: 'Zwei necken einander in fünf Zeilen, und der Saal stimmt ab.',
};
