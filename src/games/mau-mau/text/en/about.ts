import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Mau-Mau',
  blurb: 'Match the suit or the rank, make your neighbour draw, and be first with an empty hand.',
};
