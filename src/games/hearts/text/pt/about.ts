import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Copas',
  blurb: 'Fuja das copas e da dama de espadas, ou arrisque levar todas.',
};
