import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Double Crash',
  blurb: 'Hide a five-letter word, and fire salvos of guesses to find your rival’s first.',
};
