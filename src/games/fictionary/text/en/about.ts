import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Fictionary',
  blurb: 'Invent a meaning for a word nobody knows, and spot the real one.',
};
