import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Hackers',
  blurb: 'Twenty cards, three files each. Hoard the best data, then hack the planet.',
};
