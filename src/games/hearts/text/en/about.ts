import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Hearts',
  blurb: 'Dodge the hearts and the queen of spades, or dare to take them all.',
};
