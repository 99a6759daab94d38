import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Hearts',
  blurb: 'Meide Herz und die Pik-Dame – oder wage es und nimm sie alle.',
};
