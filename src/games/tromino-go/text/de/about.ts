import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Tromino-Go',
  blurb: 'Ein Duell mit L-Steinen. Schließe die fremden ein, bevor es deine trifft.',
};
