import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Hog',
  blurb: 'Alle tauschen gleichzeitig und blind. Hamstere alle neun einer Ware und ruf zuerst.',
};
