import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Atari Go',
  blurb: 'Go para muita gente, com jogadas simultâneas. Perdeu um grupo, está fora.',
};
