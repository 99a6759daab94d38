import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Spades',
  blurb: 'Promise tricks with your partner, then take just that many. Spades trump.',
};
