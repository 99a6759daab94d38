import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Tromino Go',
  blurb: 'A duel of L-shaped tiles. Wall in your rival’s before they wall in yours.',
};
