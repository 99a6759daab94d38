import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Mau-Mau',
  blurb: 'Combine o naipe ou o valor, faça quem vem depois comprar e bata primeiro.',
};
