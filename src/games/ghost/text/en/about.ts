import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Ghost',
  blurb: 'Add a letter at either end, never finish a word, and call a bluff when you smell one.',
};
