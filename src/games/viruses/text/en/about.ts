import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Viruses',
  blurb: 'Conway’s Life with rivals. Nudge one cell in secret, and watch your colour spread.',
};
