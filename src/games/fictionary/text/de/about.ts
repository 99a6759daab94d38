import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Lexikonspiel',
  blurb: 'Erfinde die Bedeutung eines Wortes, das niemand kennt, und erkenne die echte.',
};
