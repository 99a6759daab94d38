import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Jogo do Dicionário',
  blurb: 'Invente um sentido para uma palavra que ninguém conhece e descubra o verdadeiro.',
};
