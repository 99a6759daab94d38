import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Eleusis',
  blurb: 'Alguém inventa uma lei secreta da natureza. Os demais a descobrem por experimentos.',
};
